<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>quiver</groupId>
    <artifactId>quiver-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quiver-theory</artifactId>
  <description>Impartial and partizan game theory.</description>

  <dependencies>
    <dependency>
      <groupId>quiver</groupId>
      <artifactId>quiver-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.18</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.3.0</version>
    </dependency>
  </dependencies>
</project>
