import { exactly } from '../exactly';
import type { Exact } from './keywords';

/** Numbers as whole multiples of one small power of ten, in which `0.1` divides `0.3` and nothing is rounded. */
export class DecimalScale {
  private readonly places: number;

  /** Fine enough to hold `numbers`, and something between any two of them. */
  constructor(numbers: Exact[]) {
    this.places = Math.max(0, ...numbers.map((number) => -split(number).exponent)) + 1;
  }

  units(number: Exact): bigint {
    const { digits, exponent } = split(number);
    return digits * 10n ** BigInt(exponent + this.places);
  }

  number(units: bigint): Exact {
    const one = this.units(1);
    return units % one === 0n ? exactly(units / one) : Number(`${units}e-${this.places}`);
  }
}

function split(number: Exact): { digits: bigint; exponent: number } {
  const [mantissa = '', power = '0'] = String(number).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}
