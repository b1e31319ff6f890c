import { useDesk } from '../shell/desk.js';
import { html } from '../shell/html.js';
import { MATCHES } from './document.js';
import { useMatch } from './match.js';
import { SetupForm } from './setup.js';
import { MatchTable, MoveList } from './table.js';
import { useVerdict, VerdictLine, Why } from './why.js';

export function GamesView() {
  const desk = useDesk(MATCHES);
  const match = useMatch(desk);
  const verdict = useVerdict(match);
  return html`<div class="games-view">
    <${MatchTable} match=${match} verdict=${html`<${VerdictLine} verdict=${verdict} />`} />
    <div class="stack game-notes">
      <${SetupForm} desk=${desk} match=${match} />
      <${Why} verdict=${verdict} />
      <${MoveList} match=${match} />
    </div>
  </div>`;
}
