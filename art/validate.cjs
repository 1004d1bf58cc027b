// Runs the Khronos glTF validator over the files named on the command line, and fails on any error.
const { readFileSync } = require("node:fs");
const { validateBytes } = require("gltf-validator");

/** @param {string[]} files */
async function validate(files) {
  let errors = 0;
  let warnings = 0;
  for (const file of files) {
    const { issues } = await validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
    errors += issues.numErrors;
    warnings += issues.numWarnings;
    for (const issue of issues.messages.filter(({ severity }) => severity === 0)) {
      console.error(`${file}: ${issue.pointer}: ${issue.message}`);
    }
  }
  console.log(`Models: ${files.length}. Errors: ${errors}. Warnings: ${warnings}.`);
  process.exitCode = errors > 0 ? 1 : 0;
}

validate(process.argv.slice(2));
