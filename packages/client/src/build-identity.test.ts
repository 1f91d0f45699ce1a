import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { currentBranch, currentVersion, defaultBranch } from './build-identity';

const folder = mkdtempSync(join(tmpdir(), 'readset-identity-'));
const eventFile = join(folder, 'event.json');
writeFileSync(eventFile, '{"pull_request":{"head":{"sha":"head"}},"repository":{"default_branch":"trunk"}}');
const setEnv = (env: object) =>
  jest.replaceProperty(process, 'env', { PATH: process.env.PATH, GIT_DIR: folder, ...env });

afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  [{ GITHUB_SHA: 'a', GITHUB_HEAD_REF: '', GITHUB_REF: 'refs/heads/fix/x' }, 'a', 'fix/x'],
  [{ GITHUB_SHA: 'merge', GITHUB_HEAD_REF: 'fix', GITHUB_EVENT_PATH: eventFile }, 'head', 'fix'],
  [{ GITHUB_SHA: 'a', GITHUB_REF: 'refs/tags/main', GITHUB_REF_NAME: 'main' }, 'a', undefined],
  [{ CI_COMMIT_SHA: 'merge', CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: 'head', CI_COMMIT_REF_NAME: 'fix' }, 'head', 'fix'],
  [{ GIT_COMMIT: 'a', GIT_BRANCH: 'origin/main' }, 'a', 'main'],
])('%j', (env, version, branch) => {
  setEnv(env);
  expect([currentVersion(), currentBranch()]).toEqual([version, branch]);
});

test.each(['main', 'refs/heads/main', 'origin/main'])('the branch that is given as %s is main', (given) => {
  setEnv({ CI_COMMIT_TAG: 'v1', GITHUB_REF: 'refs/heads/other' });
  expect(currentBranch(given)).toBe('main');
});

test('outside CI and git there is no version', () => {
  setEnv({});
  expect(currentBranch()).toBeUndefined();
  expect(currentVersion).toThrow('--version');
});

test.each([
  [{ GITHUB_EVENT_PATH: eventFile }, 'trunk'],
  [{ GITHUB_EVENT_PATH: join(folder, 'not-mounted.json') }, undefined],
  [{ CI_DEFAULT_BRANCH: 'develop' }, 'develop'],
  [{}, undefined],
])('the default branch in %j', (env, branch) => {
  setEnv(env);
  expect(defaultBranch()).toBe(branch);
});
