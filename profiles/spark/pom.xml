<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-spark-base</artifactId>
    <version>0.1.0</version>
    <relativePath>../spark-base/pom.xml</relativePath>
  </parent>

  <artifactId>tally-spark</artifactId>
  <description>Tally on Spark 3.5: embedded, and as tally-spark.jar for spark-submit.</description>

  <properties>
    <tally.exec.skip>false</tally.exec.skip>
    <tally.clusterJar.phase>package</tally.clusterJar.phase>
    <scala.version>2.12</scala.version>
    <spark.version>${spark3.version}</spark.version>
    <jackson.version>${spark3.jackson.version}</jackson.version>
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
