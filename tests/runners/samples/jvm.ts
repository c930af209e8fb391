// The libraries are Debian's, so that nothing is downloaded.
export const MAVEN = {
  '.mvn/maven.config': '-o\n-B\n-Dmaven.repo.local=/usr/share/maven-repo\n',
  '.mvn/jvm.config': '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
  'pom.xml': `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version><scope>test</scope></dependency>
  </dependencies>
</project>
`,
};

export const GRADLE = {
  'settings.gradle': "rootProject.name = 'shop'\n",
  'gradle.properties': 'org.gradle.caching=true\norg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n',
  'build.gradle': `apply plugin: 'java'
dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
`,
};

export const testClass = (name: string, tests: string): string => `package shop;

import org.junit.Assert;
import org.junit.Test;

public class ${name} {
${tests}
}
`;

export const SAMPLE = {
  file: 'src/test/java/shop/CartTest.java',
  text: testClass(
    'CartTest',
    `@Test public void adds() {}
@Test public void rounds() { Assert.fail("off by one"); }
@Test @org.junit.Ignore public void later() {}`,
  ),
  results: ['passed CartTest > adds', 'failed CartTest > rounds', 'skipped CartTest > later'],
  endsEarly: testClass('CartTest', '@Test public void exits() { System.exit(0); }'),
};
