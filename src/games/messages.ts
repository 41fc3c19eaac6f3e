/** A localized text, or a function that formats one from a value. */
type Message = string | ((value: never) => string);

/** Messages in the current language, by id. */
export type Messages<MessageId extends string> = Readonly<Record<MessageId, Message>>;

/** The ids of messages that the app provides to every game. A game may override any of them. */
export type SharedMessageId = 'score' | 'lives' | 'level' | 'time' | 'won' | 'lost';

/** The default control hint for each input device. Every game defines all three. */
export type HintMessageId = 'hintTouch' | 'hintKeys' | 'hintGamepad';

/** The ids that a game may use, given the type of its `getMessages`. */
export type MessageIdOf<GetMessages extends () => object> =
  | (keyof ReturnType<GetMessages> & string)
  | SharedMessageId;

/** Returns `getMessages` with its ids inferred. The app calls it again after each change of language. */
export function defineMessages<MessageId extends string>(
  getMessages: () => Messages<MessageId>,
): () => Messages<MessageId> {
  return getMessages;
}
