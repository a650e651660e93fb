"""What the editor features need from a language.

A feature does the work that is the same everywhere, and asks a `LanguageSupport` for the rest.
There is one for each `Semantics` and one for MXML, and `ide.languages` chooses it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from opscope.engines.v8.report import Prediction
from opscope.ide.changes.action import Action
from opscope.ide.changes.moved_files import MovedFiles
from opscope.ide.completion.items import CodeCompleter, Completions, Request
from opscope.ide.cursor import name_at
from opscope.ide.hint_content import Hint
from opscope.ide.hover_content import Hover, HoverOptions
from opscope.ide.kinds import Kind, kind_of
from opscope.ide.navigation.occurrences import References
from opscope.ide.signature_content import Signature
from opscope.ide.token_content import Token
from opscope.semantics.model import FileModel, NameUse
from opscope.semantics.symbols import Symbol
from opscope.source.diagnostic import Diagnostic
from opscope.source.edit import Edit
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.workspace.workspace import Workspace

Model = TypeVar("Model", bound=FileModel)


class LanguageSupport(ABC, Generic[Model]):
    """The part of each feature that depends on the language. `Model` is the class of its files' models."""

    # What can follow `@` in a documentation comment.
    documentation_tags: Sequence[str]
    # The files that define what they are named after, so that a rename must not take the name of one.
    definition_suffixes: tuple[str, ...] = ()
    runs_on_v8 = False
    # Whether an obstacle to a rename, found in one file, may go away once all files are searched.
    needs_search_to_refuse = False

    # Reading

    @abstractmethod
    def hover(self, model: Model, path: str, offset: int, options: HoverOptions) -> Hover | None:
        """Returns the hover for the character at the offset. `path` may be a file that the model includes."""

    def is_on_cache(self, model: Model, offset: int) -> bool:
        """Says whether the cursor is on an access that has one of V8's inline caches."""
        return False

    @abstractmethod
    def signature_of_call(self, model: Model, call: ast.Call | ast.New) -> Signature | None:
        """Returns the signature of what the call runs, if that is known."""

    def has_documented_type(self, model: Model, name: ast.Identifier) -> bool:
        """Says whether a variable with no annotation has its type written in a comment."""
        return False

    @abstractmethod
    def access_hints(
        self, workspace: Workspace, path: str, nodes: list[ast.Node], predictions: Sequence[Prediction]
    ) -> Iterable[Hint]:
        """Returns the hints on slow accesses. It need only cover those among the nodes."""

    def kind_of(self, symbol: Symbol) -> Kind:
        """Returns what sort of thing the symbol is."""
        return kind_of(symbol)

    @abstractmethod
    def unbound_tokens(self, model: Model) -> list[Token]:
        """Returns the semantic tokens of the names that the model has no symbol for."""

    # Completion

    def completions_at(
        self, workspace: Workspace, path: str, offset: int, in_code: CodeCompleter
    ) -> Completions | None:
        """Returns what to offer. Only a language that embeds its code in markup has more to do here."""
        return in_code(workspace.model(path), 0)

    def complete_path(self, workspace: Workspace, path: str, offset: int, before: str) -> Completions | None:
        """Returns the files to offer, if the code `before` the offset ends inside the path of one."""
        return None

    def complete_string(self, model: Model, node: ast.StringLiteral, offset: int) -> Completions | None:
        """Returns the texts to offer at an offset inside the string."""
        return None

    @abstractmethod
    def complete(
        self, workspace: Workspace, model: Model, request: Request, around: list[ast.Node]
    ) -> Completions | None:
        """Returns what to offer outside comments and strings. `around` has the innermost node first."""

    # Navigation

    def name_at(self, model: Model, path: str, offset: int) -> ast.Node | None:
        """Returns the name at the offset, for the methods below."""
        return name_at(model, path, offset)

    @abstractmethod
    def definitions(self, workspace: Workspace, model: Model, name: ast.Node) -> list[Span]:
        """Returns where the name is defined."""

    @abstractmethod
    def type_definitions(self, workspace: Workspace, model: Model, name: ast.Node) -> list[Span]:
        """Returns where the types of the name's values are defined."""

    @abstractmethod
    def file_named(self, model: Model, node: ast.Node) -> str | None:
        """Returns the file that the node includes or imports."""

    @abstractmethod
    def references(
        self, workspace: Workspace, model: Model, name: ast.Node, everywhere: bool
    ) -> References | None:
        """Returns the uses of the name. Without `everywhere`, other files are not searched."""

    # Code actions

    @abstractmethod
    def import_actions(self, workspace: Workspace, model: Model, use: NameUse) -> Iterable[Action]:
        """Returns an action for each import that would make the name resolve."""

    @abstractmethod
    def writing_actions(self, workspace: Workspace, model: Model, name: ast.Node) -> Iterable[Action]:
        """Returns the actions that write members or a type for the name."""

    def shape_actions(self, model: Model, span: Span, predictions: Sequence[Prediction]) -> Iterable[Action]:
        """Returns the actions that remove a cause of polymorphism at the span."""
        return ()

    def markup_actions(self, model: Model, span: Span) -> Iterable[Action]:
        """Returns the actions for a place outside the code."""
        return ()

    def namespace_actions(self, model: Model, finding: Diagnostic) -> Iterable[Action]:
        """Returns what does for an unknown tag what an import does for a name."""
        return ()

    def as_written(self, workspace: Workspace, edit: Edit) -> list[Edit]:
        """Returns an edit with what its place in the file needs: escapes, or the same in an end tag."""
        return [edit]

    def comment_at(self, model: Model, offset: int, text: str) -> str | None:
        """Returns a comment for a line of its own at the offset, or None if none can stand there."""
        return f"// {text}"

    def top_of_file(self, model: Model, path: str) -> int:
        """Returns where a comment about the whole file goes."""
        source = model.unit.source_of(path)
        return source.line_starts[1] if source.text.startswith("#!") and len(source.line_starts) > 1 else 0

    @abstractmethod
    def organised_imports(self, model: Model) -> list[Edit]:
        """Returns the edits that sort the imports and drop the unused ones."""

    def files_that_may_clash(self, workspace: Workspace, path: str, member: str) -> Iterable[str]:
        """Returns the other files that a new member of a class in this file could break."""
        return ()

    # Renames and moves

    @abstractmethod
    def reserved_words(self, name: ast.Node) -> frozenset[str]:
        """Returns the words that the name cannot be renamed to."""

    @abstractmethod
    def mentions(self, workspace: Workspace, found: References) -> list[Span]:
        """Returns the places outside the code proper that a rename must change too."""

    @abstractmethod
    def move_edits(self, workspace: Workspace, paths: list[str], moved: MovedFiles) -> Iterable[Edit]:
        """Returns the edits that these files need before the move. They move, or mention a file that does."""

    def move_hazards(self, workspace: Workspace, paths: list[str], moved: MovedFiles) -> Iterable[str]:
        """Returns a sentence on each thing in these files that the move breaks, and no edit mends."""
        return ()
