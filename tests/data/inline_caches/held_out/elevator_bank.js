// Simulates a bank of lifts serving an office tower.
var FLOORS = 16;
var state = 4711;
function nextInt(n) {
  state = state * 16807 % 2147483647;
  return state % n;
}

function Rider(from, to, now, profile) {
  this.from = from;
  this.to = to;
  this.calledAt = now;
  this.weight = 60 + nextInt(40);
  if (profile === 0) { this.trolley = true; this.weight += 120; }
  if (profile === 1) this.priority = 2;
}

function Car(name, capacity) {
  this.name = name;
  this.capacity = capacity;
  this.floor = 0;
  this.load = 0;
  this.doorTimer = 0;
  this.riders = [];
  this.pickups = [];
}
Car.prototype.serves = function (rider) { return !rider.trolley; };
Car.prototype.cost = function (rider) {
  return Math.abs(this.floor - rider.from) + 3 * (this.pickups.length + this.riders.length);
};
Car.prototype.step = function (building) {
  if (this.doorTimer > 0) { this.doorTimer--; return; }
  var i, rider;
  for (i = this.riders.length - 1; i >= 0; i--) {
    rider = this.riders[i];
    if (rider.to !== this.floor) continue;
    this.riders.splice(i, 1);
    this.load -= rider.weight;
    this.doorTimer = 1;
    building.arrived(rider);
  }
  for (i = this.pickups.length - 1; i >= 0; i--) {
    rider = this.pickups[i];
    if (rider.from !== this.floor || this.load + rider.weight > this.capacity) continue;
    this.pickups.splice(i, 1);
    rider.boardedAt = building.clock;
    this.riders.push(rider);
    this.load += rider.weight;
    this.doorTimer = 2;
  }
  var target = this.riders.length ? this.riders[0].to : this.pickups.length ? this.pickups[0].from : 0;
  if (!this.doorTimer) this.floor += Math.sign(target - this.floor);
};

function FreightCar(name) { Car.call(this, name, 1500); }
FreightCar.prototype = Object.create(Car.prototype);
FreightCar.prototype.serves = function () { return true; };
FreightCar.prototype.cost = function (rider) { return Car.prototype.cost.call(this, rider) + 10; };

function Building(cars) {
  this.cars = cars;
  this.clock = 0;
  this.stats = { trips: 0, waited: 0, rode: 0, longest: 0 };
  this.byFloor = {};
}
Building.prototype.dispatch = function (rider) {
  var best = null, bestCost = Infinity;
  this.cars.forEach(function (car) {
    var cost = car.serves(rider) ? car.cost(rider) : Infinity;
    if (cost < bestCost) { best = car; bestCost = cost; }
  });
  if (rider.priority) best.pickups.unshift(rider);
  else best.pickups.push(rider);
};
Building.prototype.arrived = function (rider) {
  var stats = this.stats, wait = rider.boardedAt - rider.calledAt;
  stats.trips++;
  stats.waited += wait;
  stats.rode += this.clock - rider.boardedAt;
  if (wait > stats.longest) stats.longest = wait;
  this.byFloor['F' + rider.to] = (this.byFloor['F' + rider.to] || 0) + 1;
};
Building.prototype.tick = function () {
  this.clock++;
  for (var i = 0; i < this.cars.length; i++) this.cars[i].step(this);
};

var tower = new Building([new Car('A', 600), new Car('B', 600), new Car('C', 450), new FreightCar('G')]);
while (tower.clock < 4000) {
  if (nextInt(5) === 0) {
    var from = nextInt(2) ? 0 : nextInt(FLOORS);
    tower.dispatch(new Rider(from, (from + 1 + nextInt(FLOORS - 1)) % FLOORS, tower.clock, nextInt(10)));
  }
  tower.tick();
}
console.log(tower.stats.trips * 7 + tower.stats.waited + tower.stats.rode + tower.stats.longest + tower.byFloor.F0);
