<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>quiver</groupId>
    <artifactId>quiver-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quiver-amazons</artifactId>
  <description>The Game of the Amazons: board, engine, exact solver, records and protocols.</description>

  <dependencies>
    <dependency>
      <groupId>quiver</groupId>
      <artifactId>quiver-theory</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
      <version>3.3.0</version>
    </dependency>
  </dependencies>
</project>
