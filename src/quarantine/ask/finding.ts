// What goes into `ask` and `extract`, and what comes out.
import type { ReadState, Value } from '../../boundary/closed/answers.ts';
import type { TextKind } from '../../boundary/closed/text-kinds.ts';
import type { Letter } from '../../boundary/sealed/letter.ts';
import type { Sealed } from '../../boundary/sealed/sealed.ts';
import type { Classifier } from '../child/client.ts';
import type { Tokens } from '../engine.ts';
import type { LanguageModel } from '../language-model/seam.ts';
import type { Failure } from '../reply.ts';

export interface Source {
  readonly letter: Sealed<Letter>;
  readonly received: number;
  readonly attachments: readonly Sealed[];
  /** Some attachment could not be read, or not to its end. */
  readonly partial: boolean;
}

export interface Found {
  readonly value?: Value;
  readonly kind: TextKind;
  readonly text: Sealed;
}

export interface Finding {
  readonly state: ReadState;
  /** Best first. */
  readonly found: readonly Found[];
  /** Each model that read the message, for the log. */
  readonly calls: readonly { readonly model: string; readonly tokens: Tokens }[];
}

/** The models that the policy gives the call to. */
export interface Models {
  readonly classifier?: Classifier;
  readonly languageModel?: LanguageModel;
}

/** Only `unavailable` may pass by itself. An answer that breaks its schema is no answer. */
export const stateAfter = (failure: Failure): ReadState =>
  failure === 'unavailable' ? 'unavailable' : 'unsure';
