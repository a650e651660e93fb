// A chainable schema validator.
class Schema {
  constructor() { this.required = true; this.checks = []; }
  optional() { this.required = false; return this; }
  check(test, message) { this.checks.push({ test, message }); return this; }
  validate(value, path, errors) {
    if (value === undefined) {
      if (this.required) errors.push({ path, message: "is required" });
      return errors;
    }
    if (!this.accepts(value, path, errors)) errors.push({ path, message: "has the wrong type", got: typeof value });
    else for (const rule of this.checks) if (!rule.test(value)) errors.push({ path, message: rule.message });
    return errors;
  }
}
class Text extends Schema {
  accepts(value) { return typeof value === "string"; }
  min(n) { return this.check((value) => value.length >= n, "is too short"); }
}
class Numeric extends Schema {
  accepts(value) { return Number.isFinite(value); }
  positive() { return this.check((value) => value > 0, "is not positive"); }
}
class Flag extends Schema { accepts(value) { return typeof value === "boolean"; } }
class List extends Schema {
  constructor(item) { super(); this.item = item; }
  accepts(value, path, errors) {
    if (!Array.isArray(value)) return false;
    value.forEach((item, i) => this.item.validate(item, `${path}[${i}]`, errors));
    return true;
  }
}
class Struct extends Schema {
  constructor(fields) { super(); this.fields = fields; }
  accepts(value, path, errors) {
    for (const [name, field] of Object.entries(this.fields)) field.validate(value[name], `${path}.${name}`, errors);
    return true;
  }
}
const user = new Struct({
  name: new Text().min(2),
  age: new Numeric().positive().optional(),
  admin: new Flag().optional(),
  tags: new List(new Text()),
  address: new Struct({ city: new Text() }).optional(),
});
const inputs = [
  { name: "Ann", age: 30, tags: ["a"], address: { city: "Oslo" } },
  { name: "B", tags: [1], admin: true },
  { age: -1, tags: "none" },
];
inputs.flatMap((input) => user.validate(input, "user", [])).map((error) => `${error.path} ${error.message}`).join("\n");
