import { ReadsetError } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { Narrator } from '../demo/narrator';
import { SHOP_STORY } from '../demo/shop-story';
import { Stage } from '../demo/stage';
import { installation } from '../installation';
import { untilStopped } from '../terminal/until-stopped';

export const command: CommandDefinition = {
  configure: () => {},
  examples: ['demo'],
  hasNoJson: true,

  async run() {
    const stopped = untilStopped();
    const stage = await Stage.open(installation().root, 'shop');
    const tell = new Narrator(stage);
    try {
      await Promise.race([play(stage, tell), stopped.then(interrupted)]);
      if (!process.stdin.isTTY || !process.stdout.isTTY) return;
      await tell.say(
        `The broker is still open at ${stage.broker.url}, and the shop's code is in ${stage.copy.dir}.`,
        `Try: readset can-i-drop checkout coupon --broker ${stage.broker.url}`,
        'Press Ctrl-C to end.',
      );
      await stopped;
    } finally {
      await stage.close();
    }
  },
};

async function play(stage: Stage, tell: Narrator): Promise<void> {
  for (const [title, chapter] of SHOP_STORY) {
    await tell.chapter(title);
    await chapter(stage, tell);
  }
  await tell.say(
    '',
    'That is the end. Each answer came from the real command, and from what the tests recorded just now.',
  );
}

function interrupted(): never {
  throw new ReadsetError('usage', 'The demo was stopped before its end.');
}
