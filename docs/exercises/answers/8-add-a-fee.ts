export class Account {
  #balance: number;

  constructor(balance: number) {
    this.#balance = balance;
  }
  balance(): number {
    return this.#balance;
  }
  /** Returns whether it worked. If there is too little money, nothing is taken. */
  withdraw(amount: number): boolean {
    if (amount > this.#balance) return false;
    this.#balance -= amount;
    return true;
  }
}

export class FeeAccount extends Account {
  #fees = 0;

  fees(): number {
    return this.#fees;
  }
  override withdraw(amount: number): boolean {
    const isDone = super.withdraw(amount + 1);
    if (isDone) this.#fees++;
    return isDone;
  }
}
