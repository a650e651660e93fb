function testFun() {
  var count = 101;
  function addCount() {
    count += 1;
    return count;
  }
  return addCount;
}
var funMethod = testFun();
var result = funMethod();
function mix(a, b) {
  var sum = a + b;
  var big = 70000;
  var half = 0.5;
  sum = sum * half - big;
  return sum;
}
function nothing() {}
function bare() {
  return;
}
var out = mix(0, 1);
var adder = function (n) {
  return function add(m) {
    return n + m;
  };
};
var fact = function self(n) {
  return n < 2 ? 1 : n * self(n - 1);
};
adder(2)(fact(3));
function sumTo(n) {
  var total = 0;
  for (var i = 0; i < n; i++) total += i;
  return total;
}
function halve(n) {
  while (n > 1) {
    n = n >> 1;
    if (n === 3) break;
  }
  do {
    --n;
    if (n % 2) continue;
  } while (n > 0);
  return n;
}
sumTo(halve(40));
function Box(value) {
  this.value = value;
}
function callAll(f, o, key) {
  f(1);
  o.run(1, 2);
  o[key]();
  global(f, o, key, 4, 5, 6, 7);
  return new Box(null);
}
callAll(Box, this, "k");
function shuffle(o, key) {
  o.x = o.y;
  o[key] = o[0];
  o.count += 2;
  o.count++;
  o[key] *= 3;
  delete o.y;
  return o.inner.depth;
}
function build(n) {
  return { size: n, tags: ["a", "b"], empty: {} };
}
function arithmetic(a, b) {
  return -a + +b - (a * b) / (a % b);
}
function bits(a, b) {
  return (~a & b) | (a ^ (b << 2)) | (a >>> 1);
}
function logic(a, b) {
  return (a && !b) || (a == b ? a !== null : b <= 0);
}
function kinds(a, b) {
  return typeof a === "string" || a instanceof b || "k" in a || typeof missing;
}
function folded() {
  return 2 * 3 + 4;
}
function guarded(f) {
  try {
    return f();
  } catch (error) {
    return error.message;
  }
}
function cleaned(f) {
  var state = 0;
  try {
    f();
  } finally {
    state = 1;
  }
  return state;
}
function fail(why) {
  throw new Error(why);
}
function plain(a) {
  var b = a;
  return b;
}
function usesArguments(a) {
  var b = arguments.length;
  return a + b;
}
function usesWith(a) {
  with (a) {
    return x;
  }
}
function usesEval(a) {
  return eval(a);
}
function capturesNothing(a) {
  function unrelated() {
    return 1;
  }
  return a;
}
var level = 0;
function outer(a) {
  var b = 2;
  function middle(c) {
    function inner(d) {
      b++;
      level = a + b + c + d;
      return level;
    }
    return inner;
  }
  return middle(3);
}
outer(1)(4);
function grade(score) {
  if (score >= 90) {
    return "a";
  } else if (score > 50) {
    return "b";
  }
  return "c";
}
function days(month) {
  var n;
  switch (month) {
    case 2:
      n = 28;
      break;
    case 4:
    case 6:
      n = 30;
      break;
    default:
      n = 31;
  }
  return n;
}
if (days(2) != 28) grade(true);
function keys(o) {
  var out = [];
  for (var key in o) out.push(key);
  return out;
}
function handlers(n) {
  var list = [];
  for (var i = 0; i < n; i++) {
    list[i] = function () {
      return i;
    };
  }
  return list;
}
var names = keys({ first: 1, second: /x/ });
