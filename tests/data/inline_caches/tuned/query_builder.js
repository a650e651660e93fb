// A fluent SQL builder that renders expression trees with bound parameters.
class Expr {
  constructor(precedence) { this.precedence = precedence; this.alias = null; }
  as(alias) { this.alias = alias; return this; }
  eq(other) { return new Binary('=', this, wrap(other), 3); }
  gt(other) { return new Binary('>', this, wrap(other), 3); }
  and(other) { return new Binary('AND', this, other, 2); }
  or(other) { return new Binary('OR', this, other, 1); }
  within(values) { return new Within(this, values); }
  render(ctx, outer = 0) {
    ctx.nodes++;
    const sql = this.sql(ctx);
    return this.precedence < outer ? `(${sql})` : sql;
  }
}
class Column extends Expr {
  constructor(name) { super(9); this.name = name; }
  sql(ctx) { return ctx.dialect.quote(this.name); }
}
class Param extends Expr {
  constructor(value) { super(9); this.value = value; }
  sql(ctx) { return ctx.dialect.placeholder(ctx.params.push(this.value)); }
}
class Binary extends Expr {
  constructor(op, left, right, precedence) { super(precedence); this.op = op; this.left = left; this.right = right; }
  sql(ctx) { return `${this.left.render(ctx, this.precedence)} ${this.op} ${this.right.render(ctx, this.precedence)}`; }
}
class Within extends Expr {
  constructor(subject, values) { super(3); this.subject = subject; this.values = values.map(wrap); }
  sql(ctx) { return `${this.subject.render(ctx)} IN (${this.values.map(v => v.render(ctx)).join(', ')})`; }
}
class Aggregate extends Expr {
  constructor(fn, arg) { super(9); this.fn = fn; this.arg = arg; }
  sql(ctx) { return `${this.fn}(${this.arg.render(ctx)})`; }
}
function wrap(value) { return value instanceof Expr ? value : new Param(value); }
const col = name => new Column(name);
class Query {
  constructor(table, columns) { this.table = table; this.columns = columns; }
  where(test) { this.filter = this.filter ? this.filter.and(test) : test; return this; }
  groupBy(column) { this.group = column; return this; }
  limit(n) { this.max = n; return this; }
  compile(dialect) {
    const ctx = { dialect, params: [], nodes: 0 };
    const list = this.columns.map(c => c.render(ctx) + (c.alias ? ` AS ${c.alias}` : ''));
    let sql = `SELECT ${list.join(', ')} FROM ${dialect.quote(this.table)}`;
    if (this.filter) sql += ` WHERE ${this.filter.render(ctx)}`;
    if (this.group) sql += ` GROUP BY ${this.group.render(ctx)}`;
    if (this.max) sql += dialect.fetchFirst ? ` FETCH FIRST ${this.max} ROWS ONLY` : ` LIMIT ${this.max}`;
    return { sql, params: ctx.params };
  }
}
const dialects = [
  { quote: name => `"${name}"`, placeholder: n => `$${n}`, fetchFirst: true },
  { quote: name => `[${name}]`, placeholder: () => '?' },
];
const queries = [
  new Query('books', [col('title')]).where(col('year').gt(1990)).where(col('genre').within(['poetry', 'drama'])).limit(10),
  new Query('loans', [col('branch'), new Aggregate('COUNT', col('id')).as('total')]).groupBy(col('branch')),
  new Query('books', [col('id'), col('stock').gt(0).as('available')]).where(col('shelf').eq(4).or(col('shelf').eq(5))),
];
let bound = 0;
for (const dialect of dialects) for (const query of queries) bound += query.compile(dialect).params.length;
