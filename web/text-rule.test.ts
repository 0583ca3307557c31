import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { expect, test } from 'vitest';
import texts from './text-rule.js';

const faults = (component: string) =>
  new Linter()
    .verify(component, [...svelte.configs.base, ...texts], 'src/ui/Part.svelte')
    .map((each) => each.messageId);

test.each([
  '<p>Hello</p>',
  '{#if late}geç{/if}',
  '<button aria-label="{count} cards"></button>',
  '<input placeholder="name" />',
  "<Dialog title={mine ? t.mine : 'theirs'} />",
  '<p>{`${count} left`}</p>',
  "<p>{name || 'nobody'}</p>",
  "<script>toast('saved')</script>",
  "<script>const why = 'That chair is taken';</script>",
  "<script>const why = 'Olmadı.';</script>",
])('%s is refused', (component) => expect(faults(component)).toEqual(['bare']));

test.each([
  '<p class="note {kind}" title={t.title}>{t.wins({ count })} · {count}</p>',
  "<p style:color={won ? 'red' : 'blue'}>{kind === 'won' ? t.won : ''}</p>",
  '<Button kind="gold" icon="play">Pişti!</Button>',
  "<script>throw new Error('The build has no such part.');</script>",
  '<style>p { color: red }</style>',
])('%s passes', (component) => expect(faults(component)).toEqual([]));
