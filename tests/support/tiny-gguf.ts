import { randomFor } from '../../src/core/random';

const WIDTH = 32;
const HEADS = 2;
const CONTEXT_TOKENS = 16_384;
const ALIGNMENT = 32;

const VALUE_TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };

const CHAT_TEMPLATE =
  "{% for message in messages %}{{ '<|im_start|>' + message.role + '\\n' + message.content + '<|im_end|>\\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}";

interface Token {
  text: string;
  type: keyof typeof TOKEN_TYPE;
  /** Added to the token's logit whatever the prompt is. */
  liking: number;
}

interface Tensor {
  name: string;
  /** Row length first, as GGUF lists them. */
  shape: number[];
  values: Float32Array;
}

/**
 * A one-layer Llama with random weights, the same on every call. It tests the wiring and never the answers:
 * it writes a little ASCII noise and stops, or valid JSON under a schema. At temperature 0 it repeats itself.
 */
export function tinyGguf(): Uint8Array<ArrayBuffer> {
  const tokens = vocabulary();
  const tensors = weights(tokens);
  const entries = Object.entries(metadata(tokens));
  const data = tensors.map(({ values }) => padded(new Uint8Array(values.buffer)));
  const header = Buffer.concat([
    Buffer.from('GGUF'),
    uint32(3),
    uint64(tensors.length),
    uint64(entries.length),
    ...entries.flatMap(([key, value]) => [string(key), value]),
    ...tensors.flatMap(({ name, shape }, i) => [
      string(name),
      uint32(shape.length),
      ...shape.map(uint64),
      uint32(0), // 32-bit floats
      uint64(data.slice(0, i).reduce((offset, { length }) => offset + length, 0)),
    ]),
  ]);
  return new Uint8Array(Buffer.concat([padded(header), ...data]));
}

/** Bytes, characters and short runs of letters, which bring English to about two characters a token. */
function vocabulary(): Token[] {
  const never = -30;
  const token = (type: Token['type'], liking: number) => (text: string) => ({ text, type, liking });
  const after = (heads: string[], tails: string) =>
    heads.flatMap((head) => [...tails].map((tail) => head + tail));
  const alphabet = 'abcdefghijklmnopqrstuvwxyz';
  const pairs = after([...alphabet, '▁'], alphabet);
  const bytes = Array.from({ length: 256 }, (_, i) => `<0x${i.toString(16).toUpperCase().padStart(2, '0')}>`);
  const printable = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));
  return [
    token('unknown', never)('<unk>'),
    token('control', never)('<|im_start|>'),
    token('control', 2)('<|im_end|>'),
    // Unliked, so that a reply is never broken UTF-8 and JSON is not padded with line breaks.
    ...bytes.map(token('byte', never)),
    token('normal', 0)('▁'),
    // Liked, so that strings, lists and objects close well before the token limit.
    ...printable.map((text) => token('normal', '"]}'.includes(text) ? 2.5 : text === '\\' ? never : 0)(text)),
    ...[...pairs, ...after(pairs, 'etaoinsrhld')].map(token('normal', -3)),
  ];
}

function metadata(tokens: Token[]): Record<string, Uint8Array> {
  const tagged = (type: keyof typeof VALUE_TYPE, bytes: Uint8Array) =>
    Buffer.concat([uint32(VALUE_TYPE[type]), bytes]);
  const text = (value: string) => tagged('string', string(value));
  const count = (value: number) => tagged('uint32', uint32(value));
  const no = tagged('bool', Uint8Array.of(0));
  const list = (type: keyof typeof VALUE_TYPE, write: (token: Token) => Uint8Array) =>
    tagged('array', Buffer.concat([uint32(VALUE_TYPE[type]), uint64(tokens.length), ...tokens.map(write)]));
  return {
    'general.architecture': text('llama'),
    'general.name': text('Tiny random model'),
    'llama.context_length': count(CONTEXT_TOKENS),
    'llama.block_count': count(1),
    'llama.embedding_length': count(WIDTH),
    'llama.feed_forward_length': count(WIDTH),
    'llama.attention.head_count': count(HEADS),
    'llama.attention.head_count_kv': count(HEADS),
    'llama.attention.layer_norm_rms_epsilon': tagged('float32', float32(1e-5)),
    'tokenizer.ggml.model': text('llama'),
    'tokenizer.ggml.tokens': list('string', (token) => string(token.text)),
    'tokenizer.ggml.scores': list('float32', (token) => float32(token.text.length)),
    'tokenizer.ggml.token_type': list('int32', (token) => uint32(TOKEN_TYPE[token.type])),
    'tokenizer.ggml.unknown_token_id': count(0),
    'tokenizer.ggml.bos_token_id': count(1),
    'tokenizer.ggml.eos_token_id': count(2),
    'tokenizer.ggml.add_bos_token': no,
    // With the prefix, the grammar and the text disagree about the first space.
    'tokenizer.ggml.add_space_prefix': no,
    'tokenizer.chat_template': text(CHAT_TEMPLATE),
  };
}

function weights(tokens: Token[]): Tensor[] {
  const random = randomFor('tiny-gguf');
  const noise = (size: number) => (random() * 2 - 1) * size;
  const matrix = (name: string, rows: number, at: (row: number, column: number) => number): Tensor => ({
    name: `${name}.weight`,
    shape: rows === 1 ? [WIDTH] : [WIDTH, rows],
    values: Float32Array.from({ length: rows * WIDTH }, (_, i) => at(Math.floor(i / WIDTH), i % WIDTH)),
  });
  const norms = ['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'];
  const squares = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  // Column 0 is the same in every embedding and about 1 after the norm, so in the output it acts as a bias.
  return [
    matrix('token_embd', tokens.length, (_, column) => (column === 0 ? 1 : noise(Math.sqrt(3)))),
    matrix('output', tokens.length, (row, column) => (column === 0 ? tokens[row]!.liking : noise(0.1))),
    ...norms.map((name) => matrix(name, 1, () => 1)),
    ...squares.map((name) => matrix(`blk.0.${name}`, WIDTH, () => noise(0.05))),
  ];
}

function uint32(value: number): Uint8Array {
  return new Uint8Array(Uint32Array.of(value).buffer);
}

function uint64(value: number): Uint8Array {
  return new Uint8Array(BigUint64Array.of(BigInt(value)).buffer);
}

function float32(value: number): Uint8Array {
  return new Uint8Array(Float32Array.of(value).buffer);
}

function string(value: string): Uint8Array {
  return Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
}

function padded(bytes: Uint8Array): Uint8Array {
  return Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
}
