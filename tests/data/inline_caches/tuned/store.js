// A reducer store for a list of tasks, with undo.
function createStore(reducer, state) {
  const subscribers = [];
  const history = [];
  return {
    getState: () => state,
    subscribe(fn) { subscribers.push(fn); },
    dispatch(action) {
      if (action.type === "undo") state = history.pop();
      else { history.push(state); state = reducer(state, action); }
      subscribers.forEach((fn) => fn(state, action));
    },
  };
}
function tasks(list, action) {
  switch (action.type) {
    case "add": return list.concat({ id: action.id, title: action.title, done: false });
    case "toggle": return list.map((task) => (task.id === action.id ? { ...task, done: !task.done } : task));
    case "schedule": return list.map((task) => (task.id === action.id ? Object.assign({}, task, { due: action.due }) : task));
    case "clear": return list.filter((task) => !task.done);
    default: return list;
  }
}
function view(settings, action) {
  return action.type === "filter" ? { filter: action.filter, page: 0 } : settings;
}
const root = (state, action) => ({ tasks: tasks(state.tasks, action), view: view(state.view, action) });
const store = createStore(root, { tasks: [], view: { filter: "all", page: 0 } });
function visible(state) {
  return state.tasks.filter((task) => state.view.filter === "all" || !task.done);
}
const screen = { text: "", paints: 0 };
store.subscribe((state) => {
  screen.text = visible(state).map((task) => task.title + (task.due ? " !" : "")).join("\n");
  screen.paints++;
});
const analytics = Object.create(null);
store.subscribe((state, action) => { analytics[action.type] = (analytics[action.type] || 0) + 1; });
store.dispatch({ type: "add", id: 1, title: "milk" });
store.dispatch({ type: "add", id: 2, title: "eggs" });
store.dispatch({ type: "add", id: 3, title: "jam" });
store.dispatch({ type: "toggle", id: 1 });
store.dispatch({ type: "schedule", id: 2, due: 5 });
store.dispatch({ type: "filter", filter: "open" });
store.dispatch({ type: "clear" });
store.dispatch({ type: "undo" });
