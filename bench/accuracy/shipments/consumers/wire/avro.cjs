exports.timeOf = (millis) => new Date(millis).toISOString();
exports.dayOf = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);
exports.centsOf = (decimal) => Number(BigInt(`0x${Buffer.from(decimal).toString('hex')}`));
exports.unwrap = (number) => number;
exports.homeOf = ({ destination }) => destination['post.Address'];
exports.lockerOf = ({ destination }) => destination['post.Locker'];
