<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tally</groupId>
    <artifactId>tally-profiles</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>tally-spark-base</artifactId>
  <packaging>pom</packaging>
  <description>The backend and the build that the profiles spark and spark-4 share.</description>

  <properties>
    <maven.compiler.release>${tally.clusterRelease}</maven.compiler.release>
    <beam.runner>beam-runners-spark-3</beam.runner>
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
          <exclusion>
            <groupId>org.apache.beam</groupId>
            <artifactId>beam-sdks-java-extensions-avro</artifactId>
          </exclusion>
          <exclusion>
            <groupId>org.apache.spark</groupId>
            <artifactId>*</artifactId>
          </exclusion>
          <exclusion>
            <groupId>io.dropwizard.metrics</groupId>
            <artifactId>*</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <resources>
      <resource>
        <directory>../spark-base/src/main/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compileSourceRoots>
            <root>${project.basedir}/../spark-base/src/main/java</root>
            <root>${project.build.sourceDirectory}</root>
          </compileSourceRoots>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <configuration>
            <artifactSet>
              <!-- The cluster has these. -->
              <excludes combine.children="append">
                <exclude>org.apache.hadoop:*</exclude>
                <exclude>com.github.luben:*</exclude>
                <exclude>commons-logging:*</exclude>
              </excludes>
            </artifactSet>
            <!-- Spark puts its own, older copies of these first on the class path. -->
            <relocations>
              <relocation>
                <pattern>com.fasterxml.jackson</pattern>
                <shadedPattern>dev.tally.shaded.com.fasterxml.jackson</shadedPattern>
              </relocation>
              <relocation>
                <pattern>com.google.common</pattern>
                <shadedPattern>dev.tally.shaded.com.google.common</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.commons.codec</pattern>
                <shadedPattern>dev.tally.shaded.org.apache.commons.codec</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.commons.compress</pattern>
                <shadedPattern>dev.tally.shaded.org.apache.commons.compress</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.commons.io</pattern>
                <shadedPattern>dev.tally.shaded.org.apache.commons.io</shadedPattern>
              </relocation>
              <relocation>
                <pattern>org.apache.commons.lang3</pattern>
                <shadedPattern>dev.tally.shaded.org.apache.commons.lang3</shadedPattern>
              </relocation>
            </relocations>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
