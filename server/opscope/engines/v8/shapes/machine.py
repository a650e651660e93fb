"""The state of the abstract interpreter, and how it forks at a condition and joins again."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    FAILED,
    NOTHING,
    UNKNOWN,
    Cell,
    Collection,
    Environment,
    Function,
    Obj,
    Scalar,
    Values,
    join,
    objects_in,
)
from opscope.engines.v8.shapes.maps import Cache, Origin, Shape, Shapes
from opscope.engines.v8.shapes.precision import Precision
from opscope.engines.v8.shapes.slots import FileSlots, Variable
from opscope.engines.v8.shapes.variables import NO_VARIABLES, Content, Variables, join_paths, join_turns
from opscope.inference.persistent import Joiner
from opscope.semantics.js.exports import Exported
from opscope.semantics.js.program import JsProgram
from opscope.syntax import ast

# A step is one visit to an expression or a statement. Up to here each call is followed on its own.
STEPS_WITHOUT_SUMMARIES: Final = 120_000
# No call is followed and no loop is repeated once the analysis has taken this many, and so many more
# for each node of the program.
BASE_STEPS: Final = 400_000
STEPS_PER_NODE: Final = 15
# Code that is open by then is finished, but within this many times the budget, whatever it does.
HARD_LIMIT_FACTOR: Final = 2
# The shapes that one object may have at one point. Any cache that sees so many is megamorphic.
MAX_SHAPES: Final = 12


class Path:
    """The state on one way through the code: a function's variables, and the shapes that changed."""

    def __init__(self, variables: Variables, shapes: dict[Obj, Shapes]) -> None:
        self.variables: Final = variables
        self.shapes: Final = shapes


class Exit:
    """A place that paths jump to."""

    def __init__(self, statement: ast.Node, mark: int) -> None:
        self.statement: Final = statement
        self.mark: Final = mark
        self.paths: Final[list[Path]] = []
        self.is_for_continue = False


class Frame:
    def __init__(self, environment: Environment, slots: FileSlots, receiver: Values, exit: Exit) -> None:
        self.environment: Final = environment
        self.slots: Final = slots
        self.receiver = receiver
        self.exit: Final = exit
        self.function: Function | None = None
        self.new_target: Function | None = None
        self.variables = NO_VARIABLES
        self._indexes: Final[dict[Variable, int]] = {}  # Into `variables`, the same on every path.
        self.exits: Final[list[Exit]] = []
        self.result = NOTHING
        self.yielded: Collection | None = None
        self.open_forks = 0
        self.jumps = 0
        self.has_returned = False  # On its only path, which then needs no join.

    def values_of(self, variable: Variable) -> Values | None:
        """Returns None if the present path has given the variable no value in this call."""
        index = self._indexes.get(variable)
        content = None if index is None else self.variables.get(index)
        return None if content is None else content.values

    def set_values(self, variable: Variable, values: Values) -> None:
        """Changes the variable on the present path only, and leaves any cell alone."""
        index = self._indexes.setdefault(variable, len(self._indexes))
        self.variables = self.variables.with_item(index, Content(variable, values))


class Summary:
    """What a call gave, to stand in for later calls with arguments of the same shapes."""

    def __init__(self, inputs: list[Values], start: int) -> None:
        self.inputs: Final = inputs
        self.start: Final = start
        self.frame: Frame | None = None  # While it runs.
        self.result = NOTHING
        self.shapes: Final[dict[Obj, Shapes]] = {}  # Of its inputs and its result, at the end.


class Machine:
    def __init__(self, program: JsProgram, shape_limit: int) -> None:
        self.shape_limit: Final = shape_limit  # How many shapes an inline cache holds.
        self.program: Final = program
        self.slots_by_path: Final[dict[str, FileSlots]] = {}
        self.top_level: Final = Environment(None, None, 0)
        self.frames: Final[list[Frame]] = []
        self.is_live = True
        # Identifies the code since the last fork. A store to what was made in the same branch replaces
        # the old value, and any other store adds to it.
        self.branch_id = 0
        self.steps = 0
        self.step_limit = BASE_STEPS
        self.precision: Final = Precision()
        self.depth = 0
        self.discoveries = 0  # New shapes at caches, and first calls. A loop ends when a turn makes none.
        self.is_loading = True  # No unseen caller has been stood in for yet.
        self.repeating = 0  # How many loops and callbacks lie around the code.
        self.unbounded = 0  # How many of those are not followed turn by turn.
        # Neither a visit to code that no path reaches nor a second look at a test may change anything.
        self.is_in_unreached_code = False
        self.suppresses_effects = False
        self.reached: Final[set[ast.Node]] = set()
        self.thrown: Final[list[Cell]] = []  # One for each `try` that is open.
        self.unfollowed_calls = 0  # Of code that is not followed, and so may throw.
        self.has_escaped_callback = False  # Such code was given a function, which it may call.
        self.exports: Final[dict[str, Obj]] = {}
        self.origins: Final[dict[Variable, Exported | None]] = {}
        self.hosts: Final[dict[str, Obj]] = {}
        self.globals: Final[dict[str, Values]] = {}
        # The objects stored under a global that is defined elsewhere, by their name and then its path.
        self.namespace_members: Final[dict[str, dict[str, Values]]] = {}
        self.roots: Final[dict[object, Shape]] = {}
        self.array_generality: Final[dict[ast.Node, int]] = {}
        self.clones: Final[dict[ast.Node, dict[Shape, Shape]]] = {}  # By each spread, and by its source.
        self.functions: Final[list[Function]] = []
        self.instances: Final[dict[Function, list[Obj]]] = {}
        self.constructed_shapes: Final[dict[Function, list[Shapes]]] = {}  # Of those, as they were made.
        self.makers: Final[dict[Function, dict[ast.Node, None]]] = {}  # Each `new` that made an instance.
        self.half_built: Final[set[Obj]] = set()  # The analysis of a constructor failed on them.
        self.runs: Final[dict[ast.Function, int]] = {}
        self.summaries: Final[dict[object, Summary]] = {}
        self.latest_summary: Final[dict[ast.Function, Summary]] = {}
        self._changed: Final[list[Obj]] = []
        self._earlier_shapes: Final[list[Shapes]] = []
        self._path_joiner: Final = Joiner(join_paths)
        self._turn_joiner: Final = Joiner(join_turns)
        self._serial = 0

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    @property
    def is_precise(self) -> bool:
        return self.precision.holds(self.steps, self.discoveries)

    @property
    def general_steps(self) -> int:
        return self.steps - self.precision.steps

    @property
    def is_over_budget(self) -> bool:
        return self.general_steps > self.step_limit

    @property
    def is_passive(self) -> bool:
        return self.is_in_unreached_code or self.suppresses_effects or not self.is_live

    def serial(self) -> int:
        self._serial += 1
        return self._serial

    def text(self, text: str) -> Values:
        return (Scalar("string", is_known=True, text=text),)

    def root(self, key: object, origin: Origin, label: str, node: ast.Node | None) -> Shape:
        shape = self.roots.get(key)
        if shape is None:
            shape = self.roots[key] = Shape(origin, label, node)
        return shape

    def note_escape(self, arguments: list[Values]) -> None:
        """Notes that the arguments go to code which is not followed, and which may call any
        function among them.
        """
        if self.is_passive or self.has_escaped_callback or not self.is_precise:
            return
        for given in [given for values in arguments for given in objects_in(values)]:
            held = [atom for values in given.fields.values() for atom in values]
            if any([isinstance(atom, Function) and atom.code is not None for atom in [given, *held]]):
                self.has_escaped_callback = True

    # ---- Variables

    def read(self, variable: Variable) -> Values:
        values = self.frame.values_of(variable)
        if values is None and variable.is_shared:
            values = self.cell(variable).values
        return values or ABSENT

    def write(self, variable: Variable, values: Values) -> None:
        frame = self.frame
        if not variable.is_shared or (
            variable.owner is frame.environment.function and variable.is_local_only
        ):
            frame.set_values(variable, values)
        if variable.is_shared and not self.is_passive:
            environment, cell = self._environment_of(variable), self.cell(variable)
            cell.values = values if environment.branch_id == self.branch_id else join(cell.values, values)

    def cell(self, variable: Variable) -> Cell:
        cells = self._environment_of(variable).cells
        cell = cells.get(variable.symbol)
        if cell is None:
            cell = cells[variable.symbol] = Cell()
        return cell

    def _environment_of(self, variable: Variable) -> Environment:
        environment = None if variable.owner is None else self.frame.environment
        while environment is not None and environment.function is not variable.owner:
            environment = environment.parent
        return environment or self.top_level

    # ---- Shapes

    def reshape(self, target: Obj, shapes: Shapes) -> None:
        if shapes != target.shapes:
            self._changed.append(target)
            self._earlier_shapes.append(target.shapes)
            target.shapes = shapes
            # On a path that did not make the object it has none, but a field may still lead to it.
            target.last_shapes = shapes or target.last_shapes

    def record(self, cache: Cache, receivers: Values) -> None:
        cache.visits += 1
        cache.repeats = cache.repeats or self.repeating > 0
        cache.is_reached_on_loading = cache.is_reached_on_loading or self.is_loading
        object_count = len(objects_in(receivers))
        for atom in receivers:
            if isinstance(atom, Obj):
                shapes = atom.current_shapes()
                for shape in shapes:
                    self.discoveries += cache.see(shape)
                if self.repeating:
                    cache.repeated.update(shapes)
                if len(shapes) == 1:
                    cache.settled.add(shapes[0])
                if len(shapes) == 1 and object_count == 1:
                    cache.certain.add(shapes[0])
            elif isinstance(atom, Scalar) and atom.kind != "undefined" and atom.kind != "null":
                self.discoveries += cache.see(self.root(atom.kind, Origin.BUILTIN, atom.kind, None))
            elif atom is UNKNOWN:
                cache.has_unknown = True
            elif atom is FAILED:
                cache.has_failed_receiver = True

    # ---- Paths

    def mark(self) -> int:
        return len(self._changed)

    def capture(self, mark: int) -> Path:
        changed = self._changed
        shapes = {changed[index]: changed[index].shapes for index in range(mark, len(changed))}
        self.steps += len(shapes) // 8
        return Path(self.frame.variables, shapes)

    def undo(self, mark: int) -> None:
        while len(self._changed) > mark:
            self._changed.pop().shapes = self._earlier_shapes.pop()

    def jump(self, exit: Exit) -> None:
        if self.is_live and not self.is_in_unreached_code:
            exit.paths.append(self.capture(exit.mark))
            self.frame.jumps += 1
        self.is_live = False

    def arrive(self, exit: Exit) -> None:
        """Joins the paths that jumped here with the present one."""
        if exit.paths:
            if self.is_live:
                exit.paths.append(self.capture(exit.mark))
            self.undo(exit.mark)
            self.merge(exit.paths)

    def merge(self, paths: list[Path]) -> None:
        self.is_live = bool(paths)
        if not paths:
            return
        variables = paths[0].variables
        for path in paths[1:]:
            variables = self._path_joiner.join(variables, path.variables)
        self.frame.variables = variables
        for target, shapes in _shapes_on(paths).items():
            self.reshape(target, shapes)

    def widen(self, before: Variables) -> None:
        """Joins the scalars in variables with what they were before this turn of a loop."""
        self.frame.variables = self._turn_joiner.join(before, self.frame.variables)

    def settle(self, mark: int, start: int, kept: Values) -> None:
        """Takes the objects that a finished call made as given on all paths, so that joins pass them over."""
        changed, earlier = self._changed[mark:], self._earlier_shapes[mark:]
        del self._changed[mark:], self._earlier_shapes[mark:]
        for index, target in enumerate(changed):
            if target.birth < start or target in kept:
                self._changed.append(target)
                self._earlier_shapes.append(earlier[index])


def _shapes_on(paths: list[Path]) -> dict[Obj, Shapes]:
    """Returns the shapes, over all the paths in order, of each object that any of them changed."""
    merged: dict[Obj, Shapes] = {}
    paths_counted: dict[Obj, int] = {}
    for position, path in enumerate(paths):
        for target, changed in path.shapes.items():
            shapes = merged.get(target, ())
            if paths_counted.get(target, 0) < position:
                shapes = join_shapes(shapes, target.shapes)  # The paths in between left it as it is.
            merged[target] = join_shapes(shapes, changed)
            paths_counted[target] = position + 1
    for target, count in paths_counted.items():
        if count < len(paths):
            merged[target] = join_shapes(merged[target], target.shapes)
    return merged


def join_shapes(first: Shapes, second: Shapes) -> Shapes:
    if not first or first is second:
        return second
    added = [shape for shape in second if shape not in first]
    return tuple([*first, *added][:MAX_SHAPES]) if added else first


class Fork:
    """A choice between branches. Put each between `begin` and `end`, then `join` them."""

    def __init__(self, machine: Machine, is_undecided: bool = True) -> None:
        self._machine: Final = machine
        self._frame: Final = machine.frame
        self._mark: Final = machine.mark()
        self._variables: Final = self._frame.variables
        self._branch_id: Final = machine.branch_id
        self._jumps: Final = self._frame.jumps
        self._was_live: Final = machine.is_live
        self._paths: Final[list[Path]] = []
        self._frame.open_forks += 1
        machine.precision.undecided_branches += is_undecided and not machine.is_passive

    def begin(self) -> None:
        machine = self._machine
        self._frame.variables = self._variables
        machine.branch_id = machine.serial()
        machine.is_live = self._was_live

    def end(self) -> None:
        machine = self._machine
        if machine.is_live:
            self._paths.append(machine.capture(self._mark))
        machine.undo(self._mark)

    def skip(self) -> None:
        """Adds the branch in which nothing happens."""
        self.begin()
        self.end()

    def join(self) -> None:
        machine = self._machine
        self._frame.open_forks -= 1
        machine.merge(self._paths)
        # After `if (done) return;` the code that follows may or may not run.
        machine.branch_id = self._branch_id if self._frame.jumps == self._jumps else machine.serial()
