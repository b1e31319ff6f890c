<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>quiver</groupId>
    <artifactId>quiver-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quiver-lab</artifactId>
  <description>Matches, self-play, training and tuning for Amazons engines.</description>

  <dependencies>
    <dependency>
      <groupId>quiver</groupId>
      <artifactId>quiver-amazons</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.jenetics</groupId>
      <artifactId>jenetics</artifactId>
      <version>7.2.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
  </dependencies>
</project>
