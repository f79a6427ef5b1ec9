/** When actions are sent and how long they took. A table has `act()` and `prepare()`. */

export const realClock = {
  now: () => performance.now(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

/** The nearest rank: the least value that `percent` of them do not exceed. */
export function percentile(values, percent) {
  if (!values.length) return null;
  return Float64Array.from(values).sort()[Math.ceil((values.length * percent) / 100) - 1];
}

export function spread(values) {
  const at = (percent) =>
    values.length ? Math.round(percentile(values, percent) * 10) / 10 : null;
  return { count: values.length, p50_ms: at(50), p99_ms: at(99), max_ms: at(100) };
}

/** Every table acts again as soon as it can. Only actions finished within the time count. */
export async function flatOut(tables, ms, clock = realClock) {
  const end = clock.now() + ms;
  let inTime = 0;
  const play = async (table) => {
    while (clock.now() < end) {
      await table.act();
      if (clock.now() <= end) inTime++;
      await table.prepare();
    }
  };
  await Promise.all(tables.map(play));
  return { actions_per_s: (inTime * 1000) / ms };
}

/**
 * Actions fall due at a fixed rate, table after table, whatever the server does. Each is timed
 * from when it fell due, so waiting behind a slow one counts against the server.
 */
export async function metered(tables, perSecond, ms, clock = realClock) {
  const start = clock.now();
  const queues = tables.map(() => Promise.resolve());
  const latencies = [];
  const lags = [];
  for (let n = 0; n < (perSecond * ms) / 1000; n++) {
    const due = start + (n * 1000) / perSecond;
    while (clock.now() < due) await clock.sleep(due - clock.now());
    lags.push(clock.now() - due);
    const turn = n % tables.length;
    queues[turn] = queues[turn].then(async () => {
      await tables[turn].act();
      latencies.push(clock.now() - due);
      await tables[turn].prepare();
    });
  }
  await Promise.all(queues);
  return { latency: spread(latencies), own_lag: spread(lags) };
}
