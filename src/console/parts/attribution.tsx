// Says whose words a text is. The label and the border are outside the text, where it cannot reach.
import type { Child, PropsWithChildren } from 'hono/jsx';
import type { NamedAddress } from '../../boundary/sealed/letter.ts';
import { Sealed, type Provenance } from '../../boundary/sealed/sealed.ts';
import { field, isBlank, Passage, Words } from './sealed.tsx';

type Source = Provenance['source'];

const LABELS: Record<Source, string> = {
  mail: 'The sender wrote',
  mail_server: 'The mail server said',
  model: 'A model wrote, from mail',
  session: 'The session wrote',
  owner: 'You wrote',
};

/** For text that is stored unsealed. A session's words or a folder's name are shown as a sender's are. */
export const writtenBy = (source: Source, words: string): Sealed =>
  new Sealed(words, { source, readers: [] });

export const Attributed = (props: PropsWithChildren<{ to: Source; label?: Child }>) => (
  <figure class={`attributed by-${props.to}`}>
    <figcaption>{props.label ?? LABELS[props.to]}</figcaption>
    {props.children}
  </figure>
);

/** A long text in its frame, under the name of whoever wrote it. */
export function Quoted({ of, label }: { of: Sealed; label?: string }) {
  const { source } = of.provenance;
  return (
    <Attributed to={source} label={label}>
      <Passage of={of} title={label ?? LABELS[source]} />
    </Attributed>
  );
}

/** A name never stands without its address: anyone can call themselves anything. */
export function Addressee({ of }: { of: Sealed<NamedAddress> }) {
  const name = field(of, 'name');
  return (
    <span class="addressee">
      {!isBlank(name) && <Words of={name} most={100} />}{' '}
      <span class="address">
        <Words of={field(of, 'address')} />
      </span>
    </span>
  );
}
