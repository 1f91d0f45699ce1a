exports.timeOf = (text) => new Date(text).toISOString();
exports.dayOf = (text) => new Date(`${text}T00:00:00Z`).toISOString().slice(0, 10);
exports.centsOf = (text) => Number(text.replace('.', ''));
exports.unwrap = (number) => number;
exports.homeOf = ({ destination }) => (destination.kind === 'home' ? destination : undefined);
exports.lockerOf = ({ destination }) => (destination.kind === 'locker' ? destination : undefined);
