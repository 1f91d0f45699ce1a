import type { ApplicationVersion } from '@readset/contract';
import type { Integration, PublishedPact } from '../storage/pact/find-pacts';

export interface Link {
  href: string;
  name?: string;
  title?: string;
  templated?: true;
}

/** Makes HAL links under one root. */
export class Links {
  constructor(private readonly root: string) {}

  /** A template tag that escapes the names put into it. A `{name}` is left for the client to fill in. */
  to(path: TemplateStringsArray, ...names: string[]): Link {
    const href = this.root + String.raw(path, ...names.map(encodeURIComponent));
    return { href, ...(href.includes('{') && { templated: true }) };
  }

  pacticipant(name: string): Link {
    return { ...this.to`/pacticipants/${name}`, name, title: 'Pacticipant' };
  }

  version({ application, version }: ApplicationVersion): Link {
    return { ...this.to`/pacticipants/${application}/versions/${version}`, name: version, title: 'Version' };
  }

  tag({ application, version }: ApplicationVersion, name: string): Link {
    return { ...this.to`/pacticipants/${application}/versions/${version}/tags/${name}`, name, title: 'Tag' };
  }

  pact({ provider, consumer, version }: Pick<PublishedPact, keyof Integration | 'version'>): Link {
    return {
      ...this.to`/pacts/provider/${provider}/consumer/${consumer}/version/${version}`,
      name: consumer,
      title: `Pact between ${consumer} (${version}) and ${provider}`,
    };
  }

  /** A pact by its content, which many versions may share. */
  pactContent({ provider, consumer, hash }: Pick<PublishedPact, keyof Integration | 'hash'>): Link {
    return {
      ...this.to`/pacts/provider/${provider}/consumer/${consumer}/pact-version/${hash}`,
      name: `Pact between ${consumer} and ${provider}`,
    };
  }
}
