import { contentHash } from '@readset/contract';
import { BASE_STYLES } from './base-styles';
import { DRAWING_STYLES } from './drawing-styles';
import { FIELD_STYLES } from './field-styles';
import { PART_STYLES } from './part-styles';

const text = [BASE_STYLES, PART_STYLES, FIELD_STYLES, DRAWING_STYLES].join('');

/** Its hash is in its URL, so a browser can keep it for good. */
export const STYLESHEET = { text, hash: contentHash(text).slice(0, 12) };
