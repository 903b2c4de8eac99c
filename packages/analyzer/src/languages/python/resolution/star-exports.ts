const TYPING =
  "Annotated Any Callable ClassVar Dict Final Generic List Literal Mapping NamedTuple NotRequired Optional \
Protocol ReadOnly Required Sequence Set Tuple TypeAlias TypeVar TypedDict Union cast";

/** What `import *` takes from the installed modules, as far as it bears on graphs. */
const NAMES = new Map([
  ["typing", TYPING],
  ["typing_extensions", TYPING],
  ["operator", "add concat iadd ior itemgetter or_"],
  ["copy", "copy deepcopy"],
  ["dataclasses", "asdict dataclass field replace"],
  ["enum", "Enum IntEnum StrEnum auto"],
  ["functools", "cache cached_property lru_cache partial reduce wraps"],
  ["pydantic", "BaseModel ConfigDict Field"],
  ["langgraph.constants", "END START Send"],
  ["langgraph.graph", "END START MessageGraph MessagesState StateGraph add_messages"],
  ["langgraph.graph.message", "MessageGraph MessagesState REMOVE_ALL_MESSAGES add_messages"],
  ["langgraph.prebuilt", "InjectedState InjectedStore ToolNode ToolRuntime create_react_agent tools_condition"],
  ["langgraph.types", "Command Overwrite Send interrupt"],
  ["langchain.agents", "AgentState create_agent"],
  ["langchain_core.messages", "AIMessage AnyMessage BaseMessage HumanMessage RemoveMessage SystemMessage ToolMessage"],
  ["langchain_core.tools", "InjectedToolCallId tool"],
]);

export function isStarExport(module: string, name: string): boolean {
  return NAMES.get(module)?.split(" ").includes(name) ?? false;
}
