import { EACH_ITEM, type MaybeReason } from '@readset/contract';
import { memoize } from '../memoize';
import type { FieldNode } from '../recording/field-node';
import type { Project } from '../source/project';
import { type AccessSite, accessSite, type Trap } from './access-site';
import type { Frame } from './capture-stack';
import { type Purpose, purposeOfListing } from './purpose-of-listing';

/** The last time that one object's keys were listed. */
export interface Listing {
  site: AccessSite;
  purpose: Purpose;
  /** Where the validator went on to ask for the keys that its shape names. */
  shapeFrame?: Frame;
}

/** The asks for one name from one line of the consumer's source. */
export interface Asks {
  file: string;
  line: number;
  name: string;
  positions: Set<Frame>;
  /** The objects that were asked. */
  parents: Set<FieldNode>;
}

/** Past this many, a field that is already accounted for is no longer traced, so that long lists stay cheap. */
const TRACED_TOUCHES = 500;

/** What libraries ask of any object, to tell what kind it is or whether a path is a key. */
const PROBE =
  /^([_$@].*|.*[.[].*|length|size|nodeType|nodeName|tagName|asymmetricMatch|pipe|on|inspect|catch|callee|window|is[A-Z]\w*Object|isBuffer|isJoi|toObject)$/;

let filesSeen = 0;
/** Stands for a long path in the keys that each ask makes. */
const fileNumber = memoize((_file: string) => filesSeen++);

/** Whether a loose zod object is taking a key that its shape doesn't name, as zod 4 and zod 3 each do it. */
function passesOn(listing: Listing, { top }: AccessSite, field: FieldNode | undefined): boolean {
  if (top.name === 'handleCatchall') return true;
  return (
    top.name === '_parse' &&
    (listing.shapeFrame ??= top) !== top &&
    field?.read === undefined &&
    field?.maybe === undefined
  );
}

/** Turns what the proxies of one payload see into reads and maybe-reads. */
export class ReadLog {
  /** The consumer's files that were running when the payload was touched. */
  readonly files = new Set<string>();
  readonly asks = new Map<string, Asks>();
  /** The same for two tests with the same asks. */
  trace = '';
  /** The objects that an async function returned. */
  readonly awaited = new Set<FieldNode>();
  /** The test's callback returned the payload, or a part of it. */
  returned = false;
  ignoredRead?: { path: string; location: string };
  /** Called when something new is learnt. */
  onNews?: () => void;
  /** The objects that an assertion looked at. One that it asked nothing of was compared whole, by identity. */
  private readonly compared = new Map<FieldNode, { location: string; byField: boolean }>();

  constructor(
    readonly root: FieldNode,
    private readonly project: Project,
    private readonly loggers: string[],
    /** Stands in where no line of the consumer's is on the stack. */
    readonly testLocation: string,
  ) {}

  /** The code asked `parent` for a key, which it has or lacks. */
  asked(trap: Trap, parent: FieldNode, key: string, present: boolean, listing: Listing | undefined): void {
    const known = parent.find(key);
    if (known && known.touches++ > TRACED_TOUCHES && (known.read !== undefined || parent.whole)) return;
    const site = this.siteOf(trap, listing !== undefined);
    if (site.through === 'logger' || (listing && !parent.hasEntries && this.follows(listing, site, trap, parent, key)))
      return;
    const location = this.locationOf(site);
    if (!present && !known?.inExample && site.own !== site.top && (PROBE.test(key) || site.through === 'client')) {
      if (site.through === 'assertion') this.noteComparison(parent, location, false);
      return;
    }
    const node = parent.child(key);
    if (site.through === 'assertion') this.noteComparison(parent, location, true);
    this.noteAsk(site, key, parent);
    if (node.ignored) this.ignoredRead ??= { path: node.path, location };
    else if (present || (node.inExample && !node.optional)) this.read(node, location);
    else this.suspect(node, 'not-in-example', location);
    if (parent === this.root) this.read(parent, location);
  }

  /** The code asked for a key that holds its own value, which needs nothing of the producer. */
  askedOwn(trap: Trap, parent: FieldNode, key: string): void {
    if (parent.touches++ <= TRACED_TOUCHES) this.noteAsk(this.siteOf(trap), key, parent);
  }

  /** The code asked a list for an item, or for its length. */
  askedList(trap: Trap, list: FieldNode, what: 'item' | 'missing-item' | 'length'): void {
    if (list === this.root && list.read === undefined) {
      const site = this.siteOf(trap);
      if (
        site.through !== 'logger' &&
        (site.top.name !== 'stringify' || purposeOfListing(site, this.project) !== 'none')
      ) {
        this.read(list, this.locationOf(site));
      }
    }
    // A list that only a copy has reached is maybe read already, items and all.
    if (list.read === undefined || what === 'length') return;
    if (what === 'item') this.read(list.child(EACH_ITEM), list.read);
    else this.suspect(list.child(EACH_ITEM), 'not-in-example', list.read);
  }

  listed(trap: Trap, node: FieldNode, keys: (string | symbol)[], previous: Listing | undefined): Listing | undefined {
    if (previous && node.whole && node.touches++ > TRACED_TOUCHES) return previous;
    const site = this.siteOf(trap);
    const purpose = node.hasEntries ? 'none' : purposeOfListing(site, this.project);
    const location = this.locationOf(site);
    if (site.through === 'validator' && !node.hasEntries) {
      node.closed = {
        location: node.closed?.location ?? location,
        keys: [...new Set([...(node.closed?.keys ?? []), ...keys.map(String)])].sort(),
      };
      this.read(node, location);
    }
    if (purpose === 'copy') this.suspect(node, 'copied', location);
    return { site, purpose };
  }

  copied(trap: Trap, node: FieldNode): void {
    const site = this.siteOf(trap);
    if (site.through !== 'logger') this.suspect(node, 'copied', this.locationOf(site));
  }

  /** Draws the conclusions that had to wait for the end of the test. */
  settle(): void {
    for (const [node, { location, byField }] of this.compared) if (!byField) node.suspect('copied', location);
  }

  /** Whether an ask is one of those that go through the listed keys, and so names no field. */
  private follows(listing: Listing, site: AccessSite, trap: Trap, parent: FieldNode, key: string): boolean {
    const isSameCall = site.own === listing.site.own;
    if (listing.purpose === 'validation') {
      if (trap.name === 'getOwnPropertyDescriptor') return isSameCall && site.top.name === listing.site.top.name;
      if (!passesOn(listing, site, parent.find(key))) return false;
      listing.purpose = 'copy';
      parent.closed = undefined;
      this.suspect(parent, 'copied', this.locationOf(site));
    }
    if (isSameCall) return true;
    if (listing.purpose === 'none' || !site.own || site.through === 'validator') return false;
    return this.project.readsAt(site.own.file, site.own.line, key).length === 0;
  }

  private noteAsk({ own }: AccessSite, name: string, parent: FieldNode): void {
    if (!own) return;
    const id = `${fileNumber(own.file)}:${own.line}:${name}`;
    let asks = this.asks.get(id);
    if (!asks)
      this.asks.set(id, (asks = { file: own.file, line: own.line, name, positions: new Set(), parents: new Set() }));
    if (!asks.positions.has(own) || !asks.parents.has(parent)) this.trace += `${id}:${parent.path}\n`;
    asks.positions.add(own);
    asks.parents.add(parent);
  }

  private noteComparison(node: FieldNode, location: string, byField: boolean): void {
    const earlier = this.compared.get(node);
    if (!earlier || (earlier.location === location ? byField : earlier.byField))
      this.compared.set(node, { location, byField });
  }

  private read(node: FieldNode, location: string): void {
    if (node.read !== undefined) return;
    node.read = location;
    this.onNews?.();
  }

  private suspect(node: FieldNode, reason: MaybeReason, location: string): void {
    if (node.suspect(reason, location)) this.onNews?.();
  }

  private siteOf(trap: Trap, isListed = false): AccessSite {
    return accessSite(trap, this.project, this.loggers, this.files, isListed);
  }

  private locationOf({ own }: AccessSite): string {
    return own ? `${this.project.shown(own.file)}:${own.line}` : this.testLocation;
  }
}
