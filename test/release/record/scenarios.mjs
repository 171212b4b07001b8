const MOVES = 25;

/** A scenario file's text. For each game it plays from a seeded deal, and then on from that position as a `given`. */
export async function scenarioFile(checkout) {
  const { seededChance } = await checkout.import('@foolsgold/rules');
  const { games } = await checkout.import('@foolsgold/rules/games');
  const { parseScenario, runScenario } = await checkout.import('@foolsgold/rules/scenario');
  const resultOf = (scenario) => runScenario(parseScenario(scenario), games).result;

  function playedOn(start) {
    const chance = seededChance(start.name);
    const scenario = { ...start, moves: [] };
    for (let result; (result = resultOf(scenario)).legal.length > 0 && scenario.moves.length < MOVES;)
      scenario.moves.push(chance.pick(result.legal));
    return { ...scenario, expect: resultOf(scenario) };
  }

  const scenarios = games.flatMap(({ id }) => {
    const dealt = playedOn({ name: `${id}, from a deal`, game: id, players: 3, seed: 'frozen' });
    const { hands } = dealt.expect.position;
    return [
      dealt,
      ...(hands ? [playedOn({ name: `${id}, with given hands`, game: id, players: 3, given: { hands } })] : []),
    ];
  });
  return `// Comments and trailing commas are part of the format.\n[\n${scenarios.map((each) => `${JSON.stringify(each)},\n`).join('')}]\n`;
}
