// Writes packages/rules/src/schemas/*.json from the games' types. test/release/schemas.test.ts fails if they differ.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
} from 'ts-json-schema-generator';

const inRules = (path) => fileURLToPath(new URL(`../packages/rules/${path}`, import.meta.url));

/** For each file, its type in packages/rules/src/schemas/told.ts. */
const FILES = { 'dark-cave': 'DarkCaveTold', saboteur: 'SaboteurTold', caverns: 'CavernsTold', reactor: 'ReactorTold' };

/** The content of each file, by its name. */
export function generateSchemas() {
  const config = {
    ...DEFAULT_CONFIG,
    tsconfig: fileURLToPath(new URL('tsconfig.schemas.json', import.meta.url)),
    topRef: false,
    // The project's own compiler checks the types. This one, which is older, only reads them.
    skipTypeCheck: true,
  };
  const program = createProgram(config);
  const entries = Object.entries(FILES).map(([file, type]) => {
    const generator = new SchemaGenerator(program, createParser(program, config), createFormatter(config), config);
    const { properties, definitions } = generator.createSchema(type);
    return [file, { ...properties, definitions }];
  });
  return Object.fromEntries(entries);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, schema] of Object.entries(generateSchemas())) {
    writeFileSync(inRules(`src/schemas/${file}.json`), `${JSON.stringify(schema, null, 2)}\n`);
  }
}
