<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>quiver</groupId>
    <artifactId>quiver-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quiver-support</artifactId>
  <description>Budgets, errors, files and child processes, shared by every module.</description>

  <dependencies>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <version>2.5.2</version>
    </dependency>
  </dependencies>
</project>
