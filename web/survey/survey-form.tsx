import type { VNode } from "preact";
import type { Fields } from "../address/link.js";
import { NO_RULE_FIELDS } from "../address/rule-fields.js";
import { GameSelect } from "../parts/game-select.js";
import { Icon } from "../parts/icon.js";
import { RuleForm } from "../parts/rule-form.js";
import { TextField } from "../parts/text-field.js";
import type { SurveySettings } from "./settings.js";
import type { Survey } from "./use-survey.js";

interface Props {
  readonly settings: SurveySettings;
  readonly survey: Survey;
  edit(changes: Fields): void;
}

export function SurveyForm({ settings, survey: { isRunning, start, stop }, edit }: Props): VNode {
  const { game, deck, deals, seed } = settings;

  function submit(event: Event): void {
    event.preventDefault();
    edit({ game: game.name, deck, deals, seed });
    if (isRunning) stop();
    else start(settings);
  }

  return (
    <form class="settings" aria-label="The survey" onSubmit={submit}>
      <fieldset disabled={isRunning}>
        <GameSelect name={game.name} onChange={(name) => edit({ ...NO_RULE_FIELDS, game: name, deck: undefined })} />
        <TextField
          label="Deck"
          hint="Ranks x copies, or the cards."
          value={deck}
          onInput={(text) => edit({ deck: text })}
        />
        <TextField label="Deals" hint="5000, 1e6 or 10M." value={deals} onInput={(text) => edit({ deals: text })} />
        <TextField label="Seed" hint="Fixes the deals." value={seed} onInput={(text) => edit({ seed: text })} />
        <RuleForm game={game} edit={edit} />
      </fieldset>
      <button type="submit" class="primary">
        <Icon name={isRunning ? "stop" : "play"} />
        {isRunning ? "Stop" : "Start"}
      </button>
    </form>
  );
}
