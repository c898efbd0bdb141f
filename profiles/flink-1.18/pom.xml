<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-flink-base</artifactId>
    <version>0.1.0</version>
    <relativePath>../flink-base/pom.xml</relativePath>
  </parent>

  <artifactId>tally-flink-1.18</artifactId>
  <description>The flink module's code on Beam's runner for Flink 1.18.</description>

  <properties>
    <tally.exec.skip>false</tally.exec.skip>
    <tally.clusterJar.phase>package</tally.clusterJar.phase>
    <beam.runner>beam-runners-flink-1.18</beam.runner>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.beam</groupId>
      <artifactId>${beam.runner}</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../flink/src/main/java</sourceDirectory>
  </build>
</project>
