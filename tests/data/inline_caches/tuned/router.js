// An HTTP-style router with middleware that decorates the request.
function Router() { this.routes = []; this.middleware = []; }
Router.prototype.use = function (fn) { this.middleware.push(fn); return this; };
Router.prototype.add = function (method, pattern, handler) {
  this.routes.push({ method: method, parts: pattern.split("/"), handler: handler });
  return this;
};
Router.prototype.match = function (route, request) {
  if (route.method !== request.method) return null;
  var parts = request.path.split("/"), params = {};
  if (parts.length !== route.parts.length) return null;
  for (var i = 0; i < parts.length; i++) {
    if (route.parts[i].charAt(0) === ":") params[route.parts[i].slice(1)] = parts[i];
    else if (route.parts[i] !== parts[i]) return null;
  }
  return params;
};
Router.prototype.handle = function (request) {
  this.middleware.forEach(function (fn) { fn(request); });
  for (var i = 0; i < this.routes.length; i++) {
    var params = this.match(this.routes[i], request);
    if (params) { request.params = params; return this.routes[i].handler(request); }
  }
  return { status: 404 };
};
var app = new Router();
app.use(function (request) {
  var at = request.url.indexOf("?");
  request.path = at < 0 ? request.url : request.url.slice(0, at);
  if (at >= 0) request.query = request.url.slice(at + 1);
});
app.use(function (request) {
  if (request.headers && request.headers.token) request.user = { id: 1, name: "ann" };
});
app.add("GET", "/users/:id", function (request) { return { status: 200, body: request.params.id }; });
app.add("POST", "/users", function (request) {
  if (!request.user) return { status: 401, error: "who?" };
  return { status: 201, body: request.body.name, location: "/users/2" };
});
app.add("GET", "/old", function () { return { status: 302, location: "/new" }; });
var requests = [
  { method: "GET", url: "/users/7" },
  { method: "GET", url: "/users/8?full=1" },
  { method: "POST", url: "/users", body: { name: "bob" } },
  { method: "POST", url: "/users", headers: { token: "t" }, body: { name: "cy" } },
  { method: "GET", url: "/old" },
  { method: "GET", url: "/missing" },
];
var totals = { ok: 0, failed: 0 };
requests.forEach(function (request) {
  var response = app.handle(request);
  if (response.status < 400) totals.ok++; else totals.failed++;
});
