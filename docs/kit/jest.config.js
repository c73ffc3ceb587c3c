// These errors say that a name has no type. A spec needs none. `npm run build` still demands them in src/.
const NO_TYPE_GIVEN = [7005, 7006, 7019, 7022, 7023, 7031, 7034, 7053];

module.exports = {
  testMatch: ['**/*.{spec,test}.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: { ignoreCodes: NO_TYPE_GIVEN } }] },
};
