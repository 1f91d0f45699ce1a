import { existsSync } from 'node:fs';
import { parseJson, ReadsetError, readTextFile } from '@readset/contract';

/** A pull request's own variables come first, since CI often builds a merge commit that is never deployed. */
const VERSION_VARIABLES = [
  'CI_MERGE_REQUEST_SOURCE_BRANCH_SHA',
  'SYSTEM_PULLREQUEST_SOURCECOMMITID',
  'TRAVIS_PULL_REQUEST_SHA',
  'APPVEYOR_PULL_REQUEST_HEAD_COMMIT',
  'GITHUB_SHA',
  'CI_COMMIT_SHA',
  'CIRCLE_SHA1',
  'BUILDKITE_COMMIT',
  'BITBUCKET_COMMIT',
  'BUILD_SOURCEVERSION',
  'TRAVIS_COMMIT',
  'APPVEYOR_REPO_COMMIT',
  'GIT_COMMIT',
];

const BRANCH_VARIABLES = [
  'GITHUB_HEAD_REF',
  'CI_MERGE_REQUEST_SOURCE_BRANCH_NAME',
  'SYSTEM_PULLREQUEST_SOURCEBRANCH',
  'TRAVIS_PULL_REQUEST_BRANCH',
  'APPVEYOR_PULL_REQUEST_HEAD_REPO_BRANCH',
  'CHANGE_BRANCH',
  'GITHUB_REF',
  'GITHUB_REF_NAME',
  'CI_COMMIT_BRANCH',
  'CI_COMMIT_REF_NAME',
  'CIRCLE_BRANCH',
  'BUILDKITE_BRANCH',
  'BITBUCKET_BRANCH',
  'BUILD_SOURCEBRANCH',
  'TRAVIS_BRANCH',
  'APPVEYOR_REPO_BRANCH',
  'BRANCH_NAME',
  'GIT_BRANCH',
];

const DEFAULT_BRANCH_VARIABLES = ['CI_DEFAULT_BRANCH', 'BUILDKITE_PIPELINE_DEFAULT_BRANCH'];

interface GitHubEvent {
  pull_request?: { head?: { sha?: string } };
  repository?: { default_branch?: string };
}

function firstSet(variables: string[]): string | undefined {
  // Buildkite says HEAD for a build that was started by hand.
  return variables.map((name) => process.env[name]?.trim()).find((value) => value && value !== 'HEAD');
}

function gitSays(...args: string[]): string | undefined {
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8', env: process.env });
  return status === 0 ? stdout.trim() : undefined;
}

function gitHubEvent(file: string): GitHubEvent | null {
  return parseJson(readTextFile(file), file) as GitHubEvent | null;
}

/** GitHub gives a pull request's head only in the event's file. */
function gitHubPullRequestHead(): string | undefined {
  const { GITHUB_EVENT_PATH: eventFile, GITHUB_EVENT_NAME: eventName, GITHUB_HEAD_REF: headRef } = process.env;
  if (!eventFile || !(headRef || eventName?.startsWith('pull_request'))) return undefined;
  return gitHubEvent(eventFile)?.pull_request?.head?.sha;
}

/** The commit being built, if the CI or git knows it. */
export function knownVersion(): string | undefined {
  return gitHubPullRequestHead() ?? firstSet(VERSION_VARIABLES) ?? gitSays('rev-parse', '--verify', 'HEAD');
}

export function currentVersion(): string {
  const version = knownVersion();
  if (version) return version;
  throw new ReadsetError(
    'usage',
    'No version was given, and neither the CI nor git names a commit here. Give it with --version, or as APP@VERSION.',
  );
}

/** The branch that is given, perhaps as a ref, or else the CI's or git's. Undefined for a tag or a detached head. */
export function currentBranch(given?: string): string | undefined {
  if (given === undefined && process.env.CI_COMMIT_TAG) return undefined;
  const ref = given ?? firstSet(BRANCH_VARIABLES) ?? gitSays('symbolic-ref', '--quiet', 'HEAD');
  const branch = ref?.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '');
  return branch?.startsWith('refs/') ? undefined : branch;
}

/** The repository's default branch, if the CI names it. A container in a GitHub job may lack the event's file. */
export function defaultBranch(): string | undefined {
  const eventFile = process.env.GITHUB_EVENT_PATH;
  if (eventFile && existsSync(eventFile)) return gitHubEvent(eventFile)?.repository?.default_branch;
  return firstSet(DEFAULT_BRANCH_VARIABLES);
}
