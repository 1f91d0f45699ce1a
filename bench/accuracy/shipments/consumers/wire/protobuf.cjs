exports.timeOf = ({ seconds, nanos = 0 }) => new Date(seconds * 1000 + nanos / 1e6).toISOString();
exports.dayOf = ({ seconds }) => new Date(seconds * 1000).toISOString().slice(0, 10);
exports.centsOf = ({ units, nanos }) => units * 100 + nanos / 1e7;
exports.unwrap = (wrapper) => wrapper?.value;
exports.homeOf = ({ home }) => home;
exports.lockerOf = ({ locker }) => locker;
