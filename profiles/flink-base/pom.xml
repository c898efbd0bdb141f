<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-profiles</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>tally-flink-base</artifactId>
  <packaging>pom</packaging>
  <description>The backend and the build that the profiles flink, flink-1.18 and flink-2 share.</description>

  <properties>
    <maven.compiler.release>${tally.clusterRelease}</maven.compiler.release>
    <beam.runner>beam-runners-flink-1.20</beam.runner>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.beam</groupId>
        <artifactId>${beam.runner}</artifactId>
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
  </dependencyManagement>

  <build>
    <resources>
      <resource>
        <directory>../flink-base/src/main/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compileSourceRoots>
            <root>${project.basedir}/../flink-base/src/main/java</root>
            <root>${project.build.sourceDirectory}</root>
          </compileSourceRoots>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
