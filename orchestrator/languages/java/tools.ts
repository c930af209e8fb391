import os from 'node:os';
import path from 'node:path';
import { XMLBuilder, XMLParser, XMLValidator } from 'fast-xml-parser';
import * as z from 'zod';
import { picked } from '../../workspace/toolchain/credentials.ts';
import { childrenOf, folderOf, inHome, inside, isFolder, textOf, whole } from '../../workspace/toolchain/tool.ts';
import type { Checkout, Tool } from '../../workspace/toolchain/tool.ts';

const ARCHIVE = /\.(jar|pom|aar|zip|module|sha\d+|md5)$/;

const parseXml = (text: string | null): unknown =>
  text && XMLValidator.validate(text) === true ? new XMLParser({ parseTagValue: false }).parse(text) : {};

const jdk: Tool = {
  variables: ['JAVA_HOME(_\\w+)?|JENV_(ROOT|VERSION)'],
  pins: { '.java-version': whole, '.sdkmanrc': whole },
  needs: () => ({
    installations: [
      ...Object.entries(process.env).flatMap(([name, folder]) => (name.startsWith('JAVA_HOME') && folder) || []),
      // Where Gradle and Maven look for the version that a build asks for.
      ...[inHome('.jdks'), path.join(folderOf('SDKMAN_DIR', inHome('.sdkman')), 'candidates/java')].flatMap(childrenOf),
    ],
  }),
};

// Maven notes which repository each file came from, and takes it from the cache only if it still knows that id.
const MAVEN_SETTINGS = [
  'localRepository',
  'offline',
  'pluginGroups',
  'activeProfiles',
  ...['id', 'url', 'mirrorOf', 'blocked'].map((key) => `mirrors.mirror.${key}`),
  ...['id', 'activation', 'repositories', 'pluginRepositories'].map((key) => `profiles.profile.${key}`),
].map((key) => ['settings', ...key.split('.')]);

/** A token may stand anywhere in an address, and no command can reach a repository, so only its host is kept. */
const mavenSettings = (text: string): string =>
  new XMLBuilder()
    .build({ settings: '', ...(picked(parseXml(text), MAVEN_SETTINGS) as object) })
    .replaceAll(/<url>(?!file:)(?:\w+:\/\/)?(?:[^<]*@)?([^/<?]*)[^<]*/g, '<url>https://$1/');

const Settings = z.object({ settings: z.object({ localRepository: z.string().min(1) }) });
const Pom = z.object({
  project: z.object({
    groupId: z.string().optional(),
    artifactId: z.string(),
    parent: z.object({ groupId: z.string() }).optional(),
  }),
});

/** What `mvn install` left of the project's own modules. It would stand in for a module that a patch changes. */
function installedModules(repository: string, { root, tracked }: Checkout): string[] {
  return tracked
    .filter((file) => path.basename(file) === 'pom.xml')
    .flatMap((file) => Pom.safeParse(parseXml(textOf(path.join(root, file)))).data?.project ?? [])
    .map(({ parent, groupId = parent?.groupId ?? '', artifactId }) =>
      path.join(repository, ...groupId.split('.'), artifactId),
    )
    .flatMap(childrenOf)
    .filter((version) => /\.(jar|war)>=$/m.test(textOf(path.join(version, '_remote.repositories')) ?? ''))
    .map((version) => path.relative(repository, version));
}

const maven: Tool = {
  variables: ['MAVEN_(USER_)?HOME|M2_HOME'],
  settings: { 'conf/settings.xml': mavenSettings, 'maven/settings.xml': mavenSettings },
  usedBy: /(^|\/)pom\.xml$|\.gradle(\.kts)?$/,
  needs(checkout) {
    const home = inHome('.m2');
    const settings = path.join(home, 'settings.xml');
    const flagged = /-Dmaven\.repo\.local=(\S+)/.exec(`${process.env.MAVEN_ARGS} ${process.env.MAVEN_OPTS}`)?.[1];
    const named = flagged ?? Settings.safeParse(parseXml(textOf(settings))).data?.settings.localRepository;
    const repository = path.resolve(
      checkout.dir,
      named?.replace('${user.home}', os.homedir()) ?? path.join(home, 'repository'),
    );
    return {
      // Java takes its home from the user's account, and not from HOME.
      env: (seen) => ({
        MAVEN_OPTS: javaOptions({ 'user.home': seen(os.homedir()), 'maven.repo.local': seen(repository) }),
      }),
      homes: [home],
      readable: inside(home, 'toolchains.xml'),
      files: { [settings]: textOf(settings, mavenSettings) },
      libraries: [repository],
      caches: [
        { folder: repository, fixed: ARCHIVE, stale: () => installedModules(repository, checkout) },
        { folder: path.join(folderOf('MAVEN_USER_HOME', home), 'wrapper'), fixed: ARCHIVE },
      ],
    };
  },
};

/** Maven's script splits its options at spaces, so a path with one is left to its default. */
const javaOptions = (properties: Record<string, string>): string =>
  Object.entries(properties)
    .flatMap(([name, value]) => (/\s/.test(value) ? [] : `-D${name}=${value}`))
    .join(' ');

const gradle: Tool = {
  variables: ['GRADLE_(USER_)?HOME'],
  usedBy: /\.gradle(\.kts)?$/,
  needs() {
    const home = folderOf('GRADLE_USER_HOME', inHome('.gradle'));
    const properties = path.join(home, 'gradle.properties');
    // Not the build cache, whose test results were not seen, nor compiled scripts, which may hold a password.
    const downloads = inside(home, 'caches/modules-2', 'wrapper/dists', 'jdks');
    const generated = childrenOf(path.join(home, 'caches')).map((version) =>
      path.join(version, 'generated-gradle-jars'),
    );
    const chosen = (text: string) => text.match(/^org\.gradle\.java\.(home|installations\.).*$/gm)?.join('\n') ?? '';
    const javaHomes = textOf(properties, chosen)?.match(/(?<=[=,] *)\/[^,\r\n]+/g) ?? [];
    return {
      env: (seen) => ({ GRADLE_USER_HOME: seen(home) }),
      homes: [home],
      installations: javaHomes.filter(isFolder),
      files: { [properties]: textOf(properties, chosen) },
      libraries: childrenOf(path.join(home, 'caches/modules-2')).filter((folder) => /\/files-[\d.]+$/.test(folder)),
      caches: [...downloads, ...generated].map((folder) => ({
        folder,
        fixed: /\/files-[\d.]+\/.*\.\w+$|\.(jar|zip|jmod|gz)$|\/lib\/modules$/,
      })),
    };
  },
};

export const tools = [jdk, maven, gradle];
