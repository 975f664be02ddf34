import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { findGame } from "../../src/problems/catalog.js";
import { type Fields, formatLink, visit } from "../address/link.js";
import { ruleFields, watchLink } from "../address/rule-fields.js";
import { CopyButton } from "../parts/copy-button.js";
import { Field, VERBATIM } from "../parts/field.js";
import { GameSelect } from "../parts/game-select.js";
import { Icon } from "../parts/icon.js";
import { RuleForm } from "../parts/rule-form.js";
import { RecordSelect } from "./record-select.js";
import type { WatchSettings } from "./settings.js";
import { shuffledDeal } from "./shuffle.js";
import { Shuffler } from "./shuffler.js";

interface Props {
  readonly fields: Fields;
  readonly settings: WatchSettings;
  readonly isDealValid: boolean;
  edit(changes: Fields): void;
}

export function DealForm({ fields, settings: { game, dealText }, isDealValid, edit }: Props): VNode {
  const typed = useRef<string>(undefined);
  const [isUnfolded, setIsUnfolded] = useState(!isDealValid);
  const restart = (changes: Fields): void => edit({ ...changes, turn: undefined, "max-turns": undefined });

  /** A deal that was typed is kept. Any other was meant for the old game. */
  function changeGame(name: string): void {
    const { ruleSet, deck } = findGame(name);
    const deal = typed.current === dealText ? dealText : shuffledDeal(ruleSet.game, deck);
    visit({ view: "watch", fields: { game: name, deal } });
  }

  function type(deal: string): void {
    typed.current = deal;
    restart({ deal });
  }

  function show(deal: string): void {
    visit({ view: "watch", fields: { game: game.name, deal, ...ruleFields(game.name, game.ruleSet.rules) } });
  }

  return (
    <aside class="settings" aria-label="The game and its deal">
      <GameSelect name={game.name} onChange={changeGame} />
      <RecordSelect link={watchLink(game.ruleSet, dealText)} />
      <button
        type="button"
        class="unfold quiet small"
        aria-expanded={isUnfolded}
        onClick={() => setIsUnfolded(!isUnfolded)}
      >
        Deal, shuffle and rules <Icon name="forward" />
      </button>
      <div class="more">
        <Field label="Deal" hint="A's hand / B's hand, each top card first.">
          {(ties) => (
            <textarea
              {...ties}
              {...VERBATIM}
              class="deal"
              rows={2}
              value={dealText}
              aria-invalid={!isDealValid}
              onInput={(event) => type(event.currentTarget.value)}
            />
          )}
        </Field>
        <Shuffler key={game.name} game={game} onDeal={show} />
        <RuleForm game={game} isProminent edit={restart} />
        <CopyButton
          label="Copy a link to this turn"
          icon="link"
          text={() => new URL(formatLink({ view: "watch", fields }), location.href).href}
        />
      </div>
    </aside>
  );
}
