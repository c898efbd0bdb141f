<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-profiles</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>tally-flink-1.18</artifactId>
  <description>The flink module's code on Beam's runner for Flink 1.18.</description>

  <properties>
    <maven.compiler.release>${tally.clusterRelease}</maven.compiler.release>
    <tally.exec.skip>false</tally.exec.skip>
    <beam.flinkRunner>beam-runners-flink-1.18</beam.flinkRunner>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.beam</groupId>
      <artifactId>${beam.flinkRunner}</artifactId>
      <version>${beam.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.apache.beam</groupId>
          <artifactId>beam-runners-java-job-service</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.apache.beam</groupId>
          <artifactId>beam-sdks-java-extensions-google-cloud-platform-core</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../flink/src/main/java</sourceDirectory>
    <resources>
      <resource>
        <directory>../flink/src/main/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
