import { MAVEN, SAMPLE } from './jvm.ts';

export default { ...SAMPLE, needs: 'mvn', project: MAVEN, command: 'mvn -q test', detected: 'mvn test' };
