<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-spark-base</artifactId>
    <version>0.1.0</version>
    <relativePath>../spark-base/pom.xml</relativePath>
  </parent>

  <artifactId>tally-spark-4</artifactId>
  <description>Tally on Spark 4: embedded, and as tally-spark-4.jar for spark-submit.</description>

  <properties>
    <tally.exec.skip>false</tally.exec.skip>
    <tally.clusterJar.phase>package</tally.clusterJar.phase>
    <beam.runner>beam-runners-spark-4</beam.runner>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.beam</groupId>
      <artifactId>${beam.runner}</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-streaming_${scala.version}</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
