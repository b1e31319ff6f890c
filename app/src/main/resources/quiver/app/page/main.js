import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GAMES } from './amazons/document.js';
import { AmazonsView } from './amazons/view.js';
import { BOARDS } from './boards/document.js';
import { BoardsView } from './boards/view.js';
import { MATCHES } from './games/document.js';
import { GamesView } from './games/view.js';
import { EXERCISES } from './learn/document.js';
import { LearnView } from './learn/view.js';
import { deskOf } from './shell/desk.js';
import { DocumentList } from './shell/document-list.js';
import { html } from './shell/html.js';
import { language, setLanguage, t } from './shell/language.js';
import { checkLink, takeLocation } from './shell/links.js';
import { useStored } from './shell/storage.js';
import { Alert, Warnings } from './shell/widgets.js';
import { EXPRESSIONS, RULES } from './workbench/documents.js';
import { RulesView } from './workbench/rules-view.js';
import { ValuesView } from './workbench/values-view.js';

/** @type {{kind: import('./shell/shelf.js').Kind<any>, View: () => unknown}[]} */
const VIEWS = [
  { kind: GAMES, View: AmazonsView },
  { kind: MATCHES, View: GamesView },
  { kind: BOARDS, View: BoardsView },
  { kind: RULES, View: RulesView },
  { kind: EXPRESSIONS, View: ValuesView },
  { kind: EXERCISES, View: LearnView },
];
const KINDS = VIEWS.map(({ kind }) => kind);

/** The view of the address, which is shown once the document of its link is open. */
function usePlace() {
  const [place, setPlace] = useState({ view: VIEWS[0], isReady: false, error: '' });
  useLayoutEffect(() => {
    let visits = 0;
    async function visit() {
      const number = ++visits;
      const { view: name, link } = takeLocation();
      const view = VIEWS.find(({ kind }) => kind.view === name) ?? VIEWS[0];
      let error = '';
      setPlace({ view, isReady: false, error });
      try {
        checkLink(link);
        const work = await view.kind.fromLink(link);
        if (work) deskOf(view.kind).open(work, link.get('name') ?? '');
      } catch (failure) {
        error = /** @type {Error} */ (failure).message;
      }
      if (number === visits) setPlace({ view, isReady: true, error });
    }
    addEventListener('hashchange', visit);
    visit();
  }, []);
  return { ...place, dismiss: () => setPlace({ ...place, error: '' }) };
}

function App() {
  const [chosenLanguage, chooseLanguage] = useStored('language', language());
  const [dark, setDark] = useStored('dark', matchMedia('(prefers-color-scheme: dark)').matches);
  const [listing, setListing] = useState(false);
  setLanguage(chosenLanguage);
  const { view, isReady, error, dismiss } = usePlace();
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  document.title = `${view.kind.label()} · Quiver`;

  return html`
    <header class="masthead">
      <h1><img src="/icon.svg" alt="" />Quiver</h1>
      <nav aria-label=${t('Views', '页面')}>
        ${KINDS.map((kind) => html`<a href="#${kind.view}" aria-current=${kind === view.kind && 'page'}>${kind.label()}</a>`)}
      </nav>
      <div>
        <button id="documents" class="quiet" onClick=${() => setListing(true)}>${t('Documents', '文档')}</button>
        <button id="language" class="quiet" lang=${t('zh', 'en')} onClick=${() => chooseLanguage(t('zh', 'en'))}>
          ${t('中文', 'English')}
        </button>
        <button id="theme" class="quiet" onClick=${() => setDark(!dark)}>${dark ? t('Light', '浅色') : t('Dark', '深色')}</button>
      </div>
    </header>
    <${Warnings} />
    ${error && html`<${Alert} text=${error} onClose=${dismiss} />`}
    <main>${isReady && html`<${view.View} key=${view.kind.view} />`}</main>
    ${listing && html`<${DocumentList} kinds=${KINDS} onClose=${() => setListing(false)} />`}
  `;
}

// A tab holds on to the documents of all its views, and not only to the one that it shows.
KINDS.forEach(deskOf);
render(html`<${App} />`, document.body);
