// Plays a double round-robin football season and derives the tables.
const lcg = seed => n => (seed = seed * 48271 % 2147483647) % n;
const roll = lcg(2024);
const range = n => Array.from({ length: n }, (_, i) => i);
const sum = (xs, f) => xs.reduce((total, x) => total + f(x), 0);

const makePlayer = (club, shirt) => ({
  id: `${club}#${shirt}`,
  skill: 40 + roll(50),
  ...(shirt === 0 && { keeper: true }),
  ...(shirt === 5 && { captain: true }),
});
const makeClub = i => ({ name: `club${i}`, squad: range(11).map(shirt => makePlayer(`club${i}`, shirt)), seats: 5000 + roll(20000) });
const strength = club => sum(club.squad, p => p.skill * (p.captain ? 2 : 1));
const outfielder = club => club.squad.filter(p => !p.keeper)[roll(10)];

function incident(minute, club) {
  const player = outfielder(club).id;
  const team = club.name;
  switch (roll(9)) {
    case 0: return { kind: 'goal', minute, team, player };
    case 1: return { kind: 'goal', minute, team, player, assist: outfielder(club).id };
    case 2: return { kind: 'card', minute, team, player, colour: roll(8) ? 'yellow' : 'red' };
    case 3: return { kind: 'injury', minute, team, player, weeks: 1 + roll(5) };
    case 4: return { kind: 'corner', minute, team };
    default: return { kind: 'shot', minute, team, player, onTarget: roll(2) === 0 };
  }
}

function play({ home, away }) {
  const h = strength(home) + 60, a = strength(away);
  const events = range(8 + roll(10)).map(() => incident(1 + roll(90), roll(h + a) < h ? home : away))
    .sort((x, y) => x.minute - y.minute);
  const goals = club => events.filter(e => e.kind === 'goal' && e.team === club.name).length;
  return { home: home.name, away: away.name, score: { home: goals(home), away: goals(away) }, crowd: roll(home.seats), events };
}

const blankRow = name => ({ name, played: 0, points: 0, scored: 0, conceded: 0, form: '' });
const credit = (row, scored, conceded) => ({
  ...row,
  played: row.played + 1,
  points: row.points + (scored > conceded ? 3 : scored === conceded ? 1 : 0),
  scored: row.scored + scored,
  conceded: row.conceded + conceded,
  form: (row.form + 'LDW'[Math.sign(scored - conceded) + 1]).slice(-5),
});

function standings(clubs, results) {
  const start = Object.fromEntries(clubs.map(club => [club.name, blankRow(club.name)]));
  const table = results.reduce((rows, { home, away, score }) => ({
    ...rows,
    [home]: credit(rows[home], score.home, score.away),
    [away]: credit(rows[away], score.away, score.home),
  }), start);
  return Object.values(table)
    .sort((x, y) => y.points - x.points || (y.scored - y.conceded) - (x.scored - x.conceded))
    .map((row, i) => i < 2 ? { ...row, promoted: true } : row);
}

function playerRecords(results) {
  const records = new Map();
  const of = id => records.get(id) ?? records.set(id, { id, goals: 0, assists: 0, bookings: 0 }).get(id);
  for (const event of results.flatMap(match => match.events)) {
    if (event.kind === 'goal') {
      of(event.player).goals++;
      if (event.assist) of(event.assist).assists++;
    } else if (event.kind === 'card') {
      const record = of(event.player);
      record.bookings += event.colour === 'red' ? 3 : 1;
      if (record.bookings >= 3) record.suspended = true;
    }
  }
  return [...records.values()];
}

let checksum = 0;
for (let season = 0; season < 4; season++) {
  const clubs = range(10).map(makeClub);
  const results = clubs.flatMap(home => clubs.filter(c => c !== home).map(away => ({ home, away }))).map(play);
  const printed = standings(clubs, results).map(row => `${row.name} ${row.points} ${row.form}${row.promoted ? ' P' : ''}`);
  checksum += printed.join().length + sum(results, match => match.crowd) % 997;
  checksum += sum(playerRecords(results), r => r.suspended ? 0 : r.goals * 2 + r.assists);
}
console.log(checksum);
