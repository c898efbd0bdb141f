<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-flink-base</artifactId>
    <version>0.1.0</version>
    <relativePath>../flink-base/pom.xml</relativePath>
  </parent>

  <artifactId>tally-flink</artifactId>
  <description>Tally on Flink 1.20: embedded, and as tally-flink.jar for flink run.</description>

  <properties>
    <tally.exec.skip>false</tally.exec.skip>
    <tally.clusterJar.phase>package</tally.clusterJar.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.beam</groupId>
      <artifactId>${beam.runner}</artifactId>
    </dependency>
  </dependencies>
</project>
