import type { FunctionComponent, VNode } from "preact";
import { VIEWS, type View } from "./address/link.js";
import { useAddress, type ViewProps } from "./address/use-address.js";
import { Masthead } from "./parts/masthead.js";
import { SolveView } from "./solve/solve-view.js";
import { SurveyView } from "./survey/survey-view.js";
import { WatchView } from "./watch/watch-view.js";

const COMPONENTS: Readonly<Record<View, FunctionComponent<ViewProps>>> = {
  watch: WatchView,
  solve: SolveView,
  survey: SurveyView,
};

/** A view that was opened is only ever hidden, so that a survey outlives a look at its longest deal. */
export function App(): VNode {
  const { current, opened, edit } = useAddress();
  return (
    <>
      <Masthead current={current} opened={opened} />
      {VIEWS.map((view) => {
        const Component = COMPONENTS[view];
        const fields = opened[view];
        return (
          fields && (
            <main key={view} class={`view ${view}`} hidden={view !== current}>
              <Component fields={fields} isShown={view === current} edit={(changes) => edit(view, changes)} />
            </main>
          )
        );
      })}
    </>
  );
}
