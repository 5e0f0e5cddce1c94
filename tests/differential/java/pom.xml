<?xml version="1.0" encoding="UTF-8"?>
<!-- Only a class path: Gson for the lister, and in the profile `sdk` what a generated SDK needs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>provdoc</groupId>
  <artifactId>differential</artifactId>
  <version>0</version>

  <dependencies>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.11.0</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>sdk</id>
      <dependencies>
        <dependency>
          <groupId>com.pulumi</groupId>
          <artifactId>pulumi</artifactId>
          <version>1.36.1</version>
        </dependency>
        <dependency>
          <groupId>com.google.code.findbugs</groupId>
          <artifactId>jsr305</artifactId>
          <version>3.0.2</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>
</project>
