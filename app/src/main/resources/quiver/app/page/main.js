import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AmazonsView } from './amazons/view.js';
import { GamesView } from './games/view.js';
import { html } from './shell/html.js';
import { language, setLanguage, t } from './shell/language.js';
import { takeLocation } from './shell/links.js';
import { useStored } from './shell/storage.js';
import { StorageWarning } from './shell/widgets.js';
import { RulesView } from './workbench/rules-view.js';
import { ValuesView } from './workbench/values-view.js';

const VIEWS = [
  { name: 'amazons', title: () => t('Amazons', '亚马逊棋'), View: AmazonsView },
  { name: 'games', title: () => t('Nim games', '公平游戏'), View: GamesView },
  { name: 'rules', title: () => t('Your rules', '自定规则'), View: RulesView },
  { name: 'values', title: () => t('Values', '博弈值'), View: ValuesView },
];

function App() {
  const [place, setPlace] = useState(takeLocation);
  const [chosenLanguage, chooseLanguage] = useStored('language', language());
  const [dark, setDark] = useStored('dark', matchMedia('(prefers-color-scheme: dark)').matches);
  useEffect(() => addEventListener('hashchange', () => setPlace(takeLocation())), []);

  setLanguage(chosenLanguage);
  const current = VIEWS.find((view) => view.name === place.view) ?? VIEWS[0];
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  document.title = `${current.title()} · Quiver`;

  return html`
    <header class="masthead">
      <h1><img src="/icon.svg" alt="" />Quiver</h1>
      <nav aria-label=${t('Views', '页面')}>
        ${VIEWS.map((view) => html`<a href="#${view.name}" aria-current=${view === current && 'page'}>${view.title()}</a>`)}
      </nav>
      <div class="row">
        <button id="language" class="quiet" lang=${t('zh', 'en')} onClick=${() => chooseLanguage(t('zh', 'en'))}>
          ${t('中文', 'English')}
        </button>
        <button id="theme" class="quiet" onClick=${() => setDark(!dark)}>${dark ? t('Light', '浅色') : t('Dark', '深色')}</button>
      </div>
    </header>
    <${StorageWarning} />
    <main><${current.View} key=${place.visit} link=${place.link} /></main>
  `;
}

render(html`<${App} />`, document.body);
