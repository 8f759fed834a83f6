export interface Table {
  answers: string[];
}
