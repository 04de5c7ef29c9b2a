# Model-written and model-labelled questions that `ask` was tuned on, so scores on them flatter it.
# Each message was received on Wednesday 10 March 2027. A null answer is not in the message.
- subject: Your train tickets
  body: |
    Booking reference 7HK2P9, made on 10 March 2027

    Outward
    Fri 19 Mar
    Leeds 07:42
    London Kings Cross 09:58

    Return
    Sun 21 Mar
    London Kings Cross 18:03
    Leeds 20:16

    2 adults at £41.20 each
    Booking fee £1.50
    You paid £83.90
  date:
    When does the outward train leave Leeds?: 2027-03-19 07:42
    When do I get back to Leeds on the return?: 2027-03-21 20:16
  amount:
    What did the tickets cost altogether?: 83.90 GBP
    How much was the booking fee?: 1.50 GBP
  number:
    How many adults are travelling?: 2
- subject: Appointment changed
  body: |
    Dear Mr Okafor,

    Your appointment with Dr. Lindqvist has been moved from Tuesday, March 16 at 2:30 PM to
    Thursday, March 25 at 9:15 AM. Please arrive 10 minutes early. Cancellations after March 23
    incur a $45 fee.
  date:
    When is my appointment?: 2027-03-25 09:15
    When was the appointment originally?: 2027-03-16 14:30
    What is the last day to cancel for free?: 2027-03-23
  amount:
    What is the cancellation fee?: 45.00 USD
    How much is the consultation?: null
- subject: dinner
  body: |
    Hey, I can't do Friday after all. How about Saturday at 7? I've booked the Thai place under my
    name. You still owe me twenty quid for the cinema by the way, the tickets were £40 for the two of us.
  date:
    When is dinner?: 2027-03-13 19:00
  amount:
    How much do I owe?: 20.00 GBP
- subject: Your statement is ready
  body: |
    Statement period: 02/06/2027 - 03/05/2027
    Previous balance: $1,204.18
    Payments: -$1,204.18
    New balance: $862.40
    Minimum payment due: $35.00
    Payment due date: 04/02/2027
    Credit limit: $6,000
  date:
    When is the payment due?: 2027-04-02
    When did the statement period end?: 2027-03-05
  amount:
    What is the minimum I have to pay?: 35.00 USD
    What is my balance?: 862.40 USD
- subject: Changes to your plan
  body: |
    From 1 May 2027 the price of your Family plan goes up from €12.99 to €14.99 a month. Your next
    payment, on 28 March, is still at the old price. If you prefer, you can switch to annual billing
    for €149 before 30 April.
  date:
    When does the price go up?: 2027-05-01
    When will I next be charged?: 2027-03-28
  amount:
    What will the monthly price be?: 14.99 EUR
    What does a year cost?: 149.00 EUR
- subject: Order 88123 confirmed
  body: |
    Thanks for your order!

    Trail shoes, size 9
    $129.00

    Wool socks x 3
    $36.00

    Subtotal
    $165.00

    Promo SPRING10
    -$16.50

    Shipping
    $7.95

    HST
    $20.34

    Total
    $176.79 CAD

    Estimated delivery: March 15-17. Returns are accepted until April 9.
  date:
    What is the earliest it could arrive?: 2027-03-15
    Until when can I send it back?: 2027-04-09
  amount:
    How much was I charged?: 176.79 CAD
    How much was the discount?: -16.50 CAD
    What did the shoes cost?: 129.00 CAD
    How much tax did I pay?: 20.34 CAD
- subject: Reservation at Hotel Miramar
  body: |
    Check-in: Thursday 8 April 2027, from 15:00
    Check-out: Monday 12 April 2027, until 11:00
    4 nights at EUR 118,50 per night
    Total price: EUR 474,00
    Prepaid: EUR 118,50
    To be paid at the hotel: EUR 355,50, plus city tax of EUR 16,00

    Free cancellation until 23:59 on 5 April.
  date:
    When do I have to leave the hotel?: 2027-04-12 11:00
    When can I check in?: 2027-04-08 15:00
    What is the deadline for cancelling?: 2027-04-05 23:59
  amount:
    What is the nightly rate?: 118.50 EUR
    How much is left to pay at the hotel?: 355.50 EUR
    What does the whole stay cost?: 474.00 EUR
  number:
    How many nights am I staying?: 4
- subject: 'Re: kitchen quote'
  body: |
    Hi Sam,

    I quoted £4,800 last week, but with the oak worktop it will be £5,350. I'd need a deposit of
    £1,000 by the 19th, and we could start on Monday 12 April. Should be done by the 23rd.

    Lee

    On Tue, 2 Mar 2027 at 10:12, Sam <sam@home.example> wrote:
    > Our budget is £5,000 and we are away until 5 April.
  date:
    When can the work begin?: 2027-04-12
    When is the deposit due?: 2027-03-19
    When will the kitchen be finished?: 2027-04-23
  amount:
    What is the price of the kitchen?: 5350.00 GBP
    How much do they want up front?: 1000.00 GBP
- subject: Webinar reminder
  body: |
    Pricing for small studios

    Date: Wednesday, March 17, 2027
    Time: 11:00 AM - 12:30 PM EDT

    A recording will be available until March 31.
  date:
    When does the webinar start?: 2027-03-17 11:00
    When does the webinar end?: 2027-03-17 12:30
  amount:
    How much does it cost to attend?: null
- subject: We missed you
  body: |
    We tried to deliver your parcel today at 11:42 but nobody was in. We will try again tomorrow.
    If that fails, it will be held at the Mill Road depot until 24/03/2027. There is a customs
    charge of £8.60 to pay, which includes a £3 handling fee.
  date:
    When is the next delivery attempt?: 2027-03-11
    What is the last day to collect it from the depot?: 2027-03-24
  amount:
    How much do I have to pay?: 8.60 GBP
- subject: Invoice 2027-031
  body: |
    Invoice date: 8 March 2027
    Terms: payment within 30 days, so by 7 April 2027

    Description              Hours   Rate     Amount (USD)
    Design review            6       95.00    570.00
    Prototype                14      95.00    1,330.00
    Total                                     1,900.00
    Less retainer                             500.00
    Balance due                               1,400.00
  date:
    When must the invoice be paid?: 2027-04-07
    When was the invoice issued?: 2027-03-08
  amount:
    How much do I owe?: 1400.00 USD
    What was charged for the prototype?: 1330.00 USD
- subject: Year 4 trip to the science museum
  body: |
    Dear parents,

    The trip is on Friday 26th March. The coach leaves school at 8.45am and we expect to be back
    by 3.30pm. We ask for a contribution of £14.50 per child, and children may bring up to £5 for the
    shop. Please return the consent form by next Wednesday.
  date:
    When does the coach leave?: 2027-03-26 08:45
    When will the children be back?: 2027-03-26 15:30
    When is the form due?: 2027-03-17
  amount:
    How much does the trip cost?: 14.50 GBP
    How much spending money can they take?: 5.00 GBP
- subject: Your refund
  body: |
    We received your return on 6 March. The jacket cost $89.99; after a restocking fee of $9.00 we
    have refunded $80.99 to your card. It should appear by March 16.
  date:
    When should I see the money?: 2027-03-16
  amount:
    How much am I getting back?: 80.99 USD
- subject: Offer of employment
  body: |
    Dear Noor,

    Following your interview on 2 March, we are delighted to offer you the role at a salary of £42k,
    with a signing bonus of £2,500. Your first day would be 4 May. Please let us have your answer by
    5pm on Monday. You will have 27 days of holiday a year.
  date:
    When would I start?: 2027-05-04
    By when do I need to reply?: 2027-03-15 17:00
  amount:
    What does the job pay?: 42000.00 GBP
  number:
    How many days of holiday do I get?: 27
- subject: Domain expiring
  body: |
    Your domain, registered on 2024-04-02, expires on 2027-04-02. We will renew it automatically on
    2027-03-26 for 18.40 USD (last year: 16.10 USD). Recovering an expired domain costs 80 USD.
  date:
    When does the domain run out?: 2027-04-02
    When will it be renewed?: 2027-03-26
  amount:
    How much is the renewal?: 18.40 USD
- subject: Penalty charge notice
  body: |
    Your vehicle was seen in a bus lane on 27 February 2027 at 08:14. The penalty is £70. If you pay
    by 24 March it is reduced to £35. If we have not heard from you by 7 April it rises to £105.
  date:
    When did the offence happen?: 2027-02-27 08:14
    By when must I pay to get the lower rate?: 2027-03-24
  amount:
    How much is it if I pay early?: 35.00 GBP
    What is the full fine?: 70.00 GBP
- subject: Concert postponed
  body: |
    The show on 20 March has been postponed. The new date is Saturday 5 June; doors open at 7pm and
    the band is on stage at 8:30pm. Your tickets remain valid. Refunds can be requested until 31 March.
  date:
    When do the doors open?: 2027-06-05 19:00
    What day is the concert?: 2027-06-05
    When is the refund deadline?: 2027-03-31
  amount:
    How much were the tickets?: null
- subject: Car is ready
  body: |
    Hi, the car's done. Brakes were 180 and the service 145, so that comes to 325 pounds. You can pick
    it up any time after 2pm tomorrow. The MOT runs out on 14 June, so book that in soon.
  date:
    When can I collect the car?: 2027-03-11 14:00
    When does the MOT expire?: 2027-06-14
  amount:
    What is the bill?: 325.00 GBP
    How much were the brakes?: 180.00 GBP
- subject: Lease renewal
  body: |
    Your lease ends on May 31, 2027. Your current rent is $1,850 per month; from June 1 it will be
    $1,925. We hold a security deposit of $1,700. Please sign by April 15.
  date:
    When is the lease up?: 2027-05-31
    When do I have to sign by?: 2027-04-15
  amount:
    What is the new rent?: 1925.00 USD
    What do I pay at the moment?: 1850.00 USD
- subject: Thanks
  body: Thanks so much for having us. We will sort out another visit when things calm down.
  date:
    When is the next visit?: null
  amount:
    How much do I owe them?: null
- subject: Itinerary
  body: |
    Flight NW 204 Manchester to Oslo
    Departs: 14 Apr 2027 06:55
    Arrives: 14 Apr 2027 09:50

    Flight NW 209 Oslo to Manchester
    Departs: 18 Apr 2027 17:20
    Arrives: 18 Apr 2027 18:25

    Bag drop closes 40 minutes before departure.
    Fare NOK 2 140,00
    Taxes NOK 610,00
    Total NOK 2 750,00
  date:
    When do I land in Oslo?: 2027-04-14 09:50
    When does the return flight leave?: 2027-04-18 17:20
    When is my flight?: 2027-04-14 06:55
  amount:
    What did I pay?: 2750.00 NOK
- subject: Your ride on Tuesday
  body: |
    Total ₹612.50
    Trip fare ₹520.00
    Tolls ₹42.50
    Tip ₹50.00
    Picked up 9 March, 21:05. Dropped off 21:48.
  date:
    When was I dropped off?: 2027-03-09 21:48
  amount:
    How much did I tip the driver?: 50.00 INR
    How much was the ride?: 612.50 INR
- subject: Planned maintenance
  body: |
    The service will be unavailable on Sunday 14 March from 01:00 to 04:00 UTC. This replaces the
    window that we announced for 7 March.
  date:
    When does the outage begin?: 2027-03-14 01:00
    When will the service be back?: 2027-03-14 04:00
- subject: Payslip for February
  body: |
    Gross pay: 3.450,00 €
    Income tax: 612,30 €
    Pension: 172,50 €
    Net pay: 2.665,20 €
    It was paid into your account on 26.02.2027.
  date:
    When was I paid?: 2027-02-26
  amount:
    What was my take-home pay?: 2665.20 EUR
    How much went into the pension?: 172.50 EUR
- subject: 'Re: Re: catch-up'
  body: |
    Sorry to mess you about. I've had to bring our meeting forward from 3pm on Friday to 11am
    tomorrow, as I fly to Berlin on Thursday night. Same room. The draft isn't needed until the 22nd.
  date:
    When are we meeting?: 2027-03-11 11:00
    When is the draft due?: 2027-03-22
- subject: Your car insurance renews soon
  body: |
    Your policy ends at midnight on 31 March and will renew automatically on 1 April 2027.

    Last year's premium    £512.40
    This year's premium    £548.16
    Or 12 monthly instalments of £49.80 (£597.60 in total)
    Compulsory excess      £250
    Voluntary excess       £100

    To cancel, call us before 28 March.
  date:
    When does the policy renew?: 2027-04-01
    By when do I have to cancel?: 2027-03-28
  amount:
    What is the renewal price?: 548.16 GBP
    How much would it be per month?: 49.80 GBP
    What did I pay last year?: 512.40 GBP
- subject: Vet visit for Biscuit
  body: |
    Thanks for bringing Biscuit in yesterday. The consultation was $68 and the vaccination $42.50. You
    paid $50 at the desk, which leaves $60.50 outstanding. His booster is due in three weeks; we have
    pencilled you in for Wed 31 March, 4.20pm.
  date:
    When is the next appointment?: 2027-03-31 16:20
    When was the last visit?: 2027-03-09
  amount:
    How much is still to pay?: 60.50 USD
    What did the vaccine cost?: 42.50 USD
- subject: Early bird ends Friday
  body: |
    TypeCamp runs 14–16 September 2027 in Ghent. Early-bird tickets are €320 until this Friday,
    after which the standard price of €450 applies. Students pay €120. Talk proposals close on 30 April,
    and speakers will hear from us by 21 May.
  date:
    When does the conference start?: 2027-09-14
    When does the conference finish?: 2027-09-16
    When is the deadline for submitting a talk?: 2027-04-30
    When does the early-bird offer end?: 2027-03-12
  amount:
    What is the regular ticket price?: 450.00 EUR
    How much is it if I book now?: 320.00 EUR
- subject: You've got money
  body: |
    Jamie Fox sent you $250.00 USD on Mar 9, 2027.
    Fee: $7.55
    Net amount: $242.45
    Your balance is now $1,019.30.
  amount:
    How much did Jamie send?: 250.00 USD
    How much did I receive after fees?: 242.45 USD
    What is in my account?: 1019.30 USD
- subject: Rental confirmation
  body: |
    PICK-UP
    Lisbon Airport
    Sat, 3 Apr 2027
    10:30

    DROP-OFF
    Faro Airport
    Sat, 10 Apr 2027
    16:00

    Rental (7 days) €196.00
    One-way fee €45.00
    Total €241.00
    A deposit of €800 will be held on your card.
  date:
    When do I collect the car?: 2027-04-03 10:30
    When do I have to return the car?: 2027-04-10 16:00
  amount:
    How much is the rental in total?: 241.00 EUR
    How big is the deposit?: 800.00 EUR
- subject: Correction to your bill
  body: |
    The bill that we sent on 1 March showed £214.80, which was based on an estimated reading. The
    correct amount is £167.35. We'll collect it by Direct Debit on or just after 18 March.
  date:
    When will the money be taken?: 2027-03-18
  amount:
    How much is the bill?: 167.35 GBP
- subject: Library books
  body: |
    Two of your books were due back on 3 March. Fines are 20p a day for each, and stand at £2.80.
    The book that you reserved is ready, and we will keep it for you until Saturday 20th.
  date:
    Until when can I pick up my reservation?: 2027-03-20
    When should the books have been returned?: 2027-03-03
  amount:
    How much do I owe in fines?: 2.80 GBP
    What is the daily fine?: 0.20 GBP
- subject: weekend away
  body: |
    Right, the cottage is booked, 7th-9th May. It was £540 all in, so £90 each. Can everyone send me
    theirs by the end of next week? We can get in from 4 on the Friday and need to be out by 10am Sunday.
  date:
    When do we have to be out?: 2027-05-09 10:00
  amount:
    What is my share?: 90.00 GBP
    What did the cottage cost?: 540.00 GBP
- subject: Trial ending
  body: |
    Your free trial started on February 24 and ends on March 24, 2027. After that you'll be billed
    $96/year (that's just $8/month) unless you cancel.
  date:
    When does my trial end?: 2027-03-24
  amount:
    How much will I be billed?: 96.00 USD
- subject: Interview
  body: |
    We'd like to see you on Tuesday 16th March. The panel interview is at 10:00, and there is a
    written exercise at half past eleven. You should be finished by 1pm. We reimburse travel up to £75.
  date:
    What time is the interview?: 2027-03-16 10:00
    When will I be done?: 2027-03-16 13:00
    When will I hear back?: null
  amount:
    How much can I claim for travel?: 75.00 GBP
    What is the salary?: null
- subject: Your order has shipped
  body: |
    Ordered on 5 March. Shipped on 9 March. It is running late: we now expect it on Monday 15 March,
    not Friday 12 March as we first told you. We've added a A$10 credit to your account. Order value A$84.90.
  date:
    When will my order arrive?: 2027-03-15
    When did I place the order?: 2027-03-05
  amount:
    How much was the order?: 84.90 AUD
    How much was postage?: null
- subject: Your ferry crossing has been retimed
  body: |
    Dear Ms Varga,

    Because of tides we have had to alter one of the sailings in booking 55201, which you made on
    14 February. Your 08:30 sailing from Holyhead on Friday 2 April will now depart at 10:45 and reach
    Dublin at 14:00. Check-in closes at 10:00.

    Your crossing from Dublin on Tuesday 6 April at 16:15 is not affected.

    If the new time does not suit you, tell us by 26 March and we will refund the £286.00 you paid, less
    the £12.00 card fee. As an apology we have added a £15 meal voucher.
  date:
    When does the ferry to Ireland sail?: 2027-04-02 10:45
    When is the trip back?: 2027-04-06 16:15
    What is the latest I can turn up at the port?: 2027-04-02 10:00
  amount:
    What did the booking cost?: 286.00 GBP
    What compensation are they offering?: 15.00 GBP
    How much is a cabin?: null
- subject: Receipt from Green Thumb Garden Center
  body: |
    Store #214   03/08/2027  4:12 PM

    Potting mix 40 qt   2 @ $11.98     $23.96
    Pruning shears                     $27.49
    Tomato cage         4 @ $4.25      $17.00
    Member savings                     -$6.85
    SUBTOTAL                           $61.60
    State tax 6.25%                     $3.85
    TOTAL                              $65.45
    Gift card                          $20.00
    VISA ****1182                      $45.45

    Spend $75 or more before 04/15/2027 and get $10 off your next visit. Returns within 90 days.
  date:
    When did I make this purchase?: 2027-03-08 16:12
  amount:
    How much did I spend?: 65.45 USD
    How much went on my credit card?: 45.45 USD
    How much did I save?: -6.85 USD
    What was the price of the secateurs?: 27.49 USD
    What was the delivery charge?: null
- subject: Mum's 70th - the plan
  body: |
    Hi all,

    Her actual birthday is the 14th of April but that's a Wednesday, so we're doing it on Saturday
    17 April. I'd said lunch at 1, but the restaurant can only fit us in at 6.30pm. Please be there by 6 so
    we can hide. Dad's bringing her at 6.45.

    The set menu is £38 a head (kids £16). I've put down £150 to hold the room. For the present, the
    necklace is £240, which works out at £60 from each of us. Can you let me know numbers by 3 April?

    Nadia
  date:
    When is the party?: 2027-04-17 18:30
    When should I arrive?: 2027-04-17 18:00
    When do I need to RSVP by?: 2027-04-03
    When is Mum's birthday?: 2027-04-14
  amount:
    How much is the meal per adult?: 38.00 GBP
    How much should I chip in for the gift?: 60.00 GBP
    How much was the deposit?: 150.00 GBP
    How much is the cake?: null
- subject: 'Reminder: invoice 4471 is overdue'
  body: |
    Dear customer,

    Our invoice 4471 of 18 January for €2,380.00 fell due on 17 February. We received €1,000.00 from you
    on 24 February, thank you. With interest of €11.30 and a reminder fee of €15.00, €1,406.30 remains
    open.

    Please settle this no later than 19 March. After that we will pass the matter to a collection agency,
    which adds at least €70.00.
  date:
    What is the deadline for paying?: 2027-03-19
    When was the invoice originally due?: 2027-02-17
    When did my last payment reach them?: 2027-02-24
  amount:
    How much do I still owe?: 1406.30 EUR
    How much have I paid so far?: 1000.00 EUR
    What was the original invoice amount?: 2380.00 EUR
- subject: Your energy prices are changing
  body: |
    Your fixed tariff, which began on 1 April 2026, comes to an end on 31 March 2027.

    You pay £118.00 a month at present. Your account is £84.12 in credit. Based on your usage we estimate
    that next year will cost £1,596, so from 5 April your Direct Debit will be £133.00.

    You can fix again at £127 a month if you choose by 24 March. There is no exit fee now; on the new fix it
    would be £50 per fuel.
  date:
    When does my current deal finish?: 2027-03-31
    When is the first higher payment?: 2027-04-05
    When will the meter be read?: null
  amount:
    What will my monthly payment be?: 133.00 GBP
    What am I paying now?: 118.00 GBP
    What is the estimated annual cost?: 1596.00 GBP
    What is my account balance?: 84.12 GBP
- subject: Offer accepted - 18 Alder Close
  body: |
    Good news. The sellers turned down your first offer of $412,000 but have accepted $421,500 (they were
    asking $435,000). Earnest money of $8,000 has to be wired by Friday. The inspector is booked for March 17
    at 8:30 AM and charges $525. Your financing contingency runs out April 2, and we close on April 23.
    You'll get the keys the following Monday, April 26.
  date:
    When is the home inspection?: 2027-03-17 08:30
    When is closing?: 2027-04-23
    When can we move in?: 2027-04-26
    When is the earnest money due?: 2027-03-12
  amount:
    What price did we agree?: 421500.00 USD
    What was the list price?: 435000.00 USD
    How much does the inspection cost?: 525.00 USD
    What are the closing costs?: null
- subject: Your claim has been settled
  body: |
    We have finished looking at the claim that you made on 9 February for the leak on 6 February.

    You claimed £3,150.00. We have valued the damage at £2,720.00 and, after taking off your £350.00
    excess, will pay you £2,370.00. The money should be with you by 17 March.

    If you disagree, you have until 10 September to go to the ombudsman.
  date:
    When will I be paid?: 2027-03-17
    When did the damage happen?: 2027-02-06
    How long do I have to appeal?: 2027-09-10
  amount:
    How much is the insurer paying out?: 2370.00 GBP
    What is the excess?: 350.00 GBP
    How much did I ask for?: 3150.00 GBP
- subject: Spring term swimming
  body: |
    Lessons break up on Saturday 27 March and start again on Saturday 17 April. Theo is moving up to Stage
    4, so his class will be at 9:40 rather than 9:00.

    The 12-week block is £102, or £96 if paid before 20 March. Siblings get £10 off. Badges are £3.50.
    Places not confirmed by 31 March go to the waiting list.
  date:
    When is the last lesson of this term?: 2027-03-27
    When is the first lesson of next term?: 2027-04-17 09:40
    By when do I have to confirm his place?: 2027-03-31
  amount:
    What is the full price for the term?: 102.00 GBP
    What is the early payment price?: 96.00 GBP
- subject: 'Re: Contract for the spring catalogue'
  body: |
    Thanks for bearing with me. My day rate is normally €550, but I can do €500 for this job, so eight days
    makes €4,000 before VAT and €4,840 with it. Extra rounds of changes are €90 an hour.

    I can begin on 22 March. You'd have first proofs on 1 April and final files on 9 April, in good time
    for the printer's slot on the 13th.

    > On 8 March you wrote:
    > We have €3,500 to spend, and need it by 6 April.
  date:
    When will the finished work be delivered?: 2027-04-09
    When will I see a first draft?: 2027-04-01
    When does it go to print?: 2027-04-13
  amount:
    What is the total including VAT?: 4840.00 EUR
    What daily rate is she charging us?: 500.00 EUR
    What is the deposit?: null
- subject: Your membership
  body: |
    We're sorry to see you go. We got your cancellation on March 9. As we need 30 days' notice, you can
    keep using the gym through April 8. Your last payment will be a prorated $14.97 on April 1, instead of the
    usual $49.90. We've waived the $75 early termination fee. Rejoin before June 30 and skip the $99
    sign-up fee.
  date:
    When does my membership end?: 2027-04-08
    When is the final charge?: 2027-04-01
  amount:
    How much is my final payment?: 14.97 USD
    What is the normal monthly fee?: 49.90 USD
- subject: Pre-op instructions
  body: |
    Your operation is booked for Monday 29 March. Please come to the day unit at 07:15. Do not eat after
    22:00 on Sunday 28 March. Before that, we need to see you for blood tests on 22 March at 11:20. Your
    stitches will come out at your GP's on 8 April, and Mr Shah will review you on 11 May at 14:40.

    Parking is £2.50 an hour or £9 for the day.
  date:
    When do I have to be at the hospital for surgery?: 2027-03-29 07:15
    When must I stop eating?: 2027-03-28 22:00
    When is the follow-up with the consultant?: 2027-05-11 14:40
    When will I be discharged?: null
  amount:
    What does all-day parking cost?: 9.00 GBP
    How much is the operation?: null
- subject: You won the auction
  body: |
    Lot 212, walnut writing desk (estimate £300-£500), sold on 9 March.

    Hammer price: £420.00
    Buyer's premium at 24%: £100.80
    VAT on premium: £20.16
    Amount payable: £540.96

    Payment is required by 4pm on 12 March. Lots must be removed by 19 March, after which storage is £5 a
    day. We can deliver locally for £45. Our next sale is on 13 April.
  date:
    When do I have to pay?: 2027-03-12 16:00
    When must I collect the desk?: 2027-03-19
  amount:
    What was my winning bid?: 420.00 GBP
    How much do I have to pay?: 540.96 GBP
    What would shipping cost?: 45.00 GBP
- subject: Transfer on its way
  body: |
    You sent 1,500.00 GBP to Ana Ribeiro on 10 March at 09:14. Our fee was 6.42 GBP, so we converted
    1,493.58 GBP at 1.1712. Ana gets 1,749.28 EUR, and it should be in her account by Friday 12 March.
    A bank would have charged you about 38.00 GBP.
  date:
    When will the money arrive?: 2027-03-12
  amount:
    How much will the recipient receive?: 1749.28 EUR
    What did the transfer cost in fees?: 6.42 GBP
- subject: Boiler service
  body: |
    Sorry we had to cancel on Monday, our engineer was ill. You turned down the 15th, so I've put you in for
    Thursday 18 March, arriving between 8am and 12pm. The annual service is £89; had it been a call-out it
    would be £120. Your last service was on 20 March 2026 and the warranty runs to 2 November 2031.
  date:
    When is the engineer coming?: 2027-03-18 08:00
    When does the guarantee expire?: 2031-11-02
  amount:
    How much will the visit cost?: 89.00 GBP
    How much are the parts?: null
- subject: Your 2026 tax return
  body: |
    Hi Dana, I've finished your return. On income of $84,300 your federal tax comes to $11,212. You had
    $12,650 withheld, so you're getting $1,438 back. You do owe the state $267, payable by April 15. Please
    sign the forms by March 26 so that I can file on the 29th. Your first estimated payment for this year,
    $900, is due June 15. My fee is $375.
  date:
    When do I need to sign?: 2027-03-26
    When is the state tax due?: 2027-04-15
    When will the refund arrive?: null
  amount:
    How big is my refund?: 1438.00 USD
    What does the accountant charge?: 375.00 USD
    How much state tax do I have to pay?: 267.00 USD
- subject: Choir news
  body: |
    No rehearsal on 16 March as the hall is being painted. We're back on the 23rd at 7.30pm. The spring
    concert is on Sunday 25 April at 4pm at St Anne's, with a dress rehearsal the day before, 24 April, at 2pm.
    Tickets go on sale on 1 April: £12, or £8 for concessions. Subs for the term are £45. Our Christmas concert
    raised £1,130.
  date:
    When is the next rehearsal?: 2027-03-23 19:30
    When is the performance?: 2027-04-25 16:00
  amount:
    How much is a standard ticket?: 12.00 GBP
    What is the membership fee?: 45.00 GBP
- subject: Part of your order is delayed
  body: |
    The sofa (£899.00) from your order of 21 February was due on 12 March, but the factory is behind and
    it will now be with you on 30 March. The lamp (£64.00) is still coming this Friday. We have refunded the
    £39.00 delivery charge, which brings your order down from £1,002.00 to £963.00.
  date:
    When will the couch be delivered?: 2027-03-30
    When does the lamp arrive?: 2027-03-12
  amount:
    What is the order total now?: 963.00 GBP
    How much was refunded?: 39.00 GBP
- subject: Course enrolment
  body: |
    You have a place on Intermediate Spanish. Classes run on Tuesdays from 13 April to 29 June, with no
    class on 1 June. The exam is on 6 July at 18:00. Tuition is CHF 640, of which you have paid CHF 100; the
    remaining CHF 540 is due on 31 March. The textbook is another CHF 42. You can withdraw with a full refund
    up to 6 April.
  date:
    When does the course begin?: 2027-04-13
    When is the last class?: 2027-06-29
    What is the last day to drop out?: 2027-04-06
  amount:
    What does the course cost?: 640.00 CHF
    What is the outstanding balance?: 540.00 CHF
    How much is the book?: 42.00 CHF
- subject: Pay review
  body: |
    Further to our chat on 4 March, your salary will rise by $4,200, from $70,000 to $74,200, with effect
    from April 1. You'll first see it in your April 30 paycheck. You've also been awarded a one-off $3,000, to be
    paid March 31. Your next review is on September 14.
  date:
    When does the raise take effect?: 2027-04-01
    When do I get the bonus?: 2027-03-31
  amount:
    What is my new salary?: 74200.00 USD
    How much is the bonus?: 3000.00 USD
    What was my old salary?: 70000.00 USD
- subject: Table for Friday
  body: |
    We look forward to seeing your party of 6 on Friday 12 March at 20:15. We hold tables for 15 minutes and
    need yours back by 22:15. The kitchen closes at 22:30. You may cancel until 20:15 tomorrow; no-shows are
    charged €25 per person. Corkage is €18.
  date:
    What time is my reservation?: 2027-03-12 20:15
  amount:
    What is the penalty for not turning up?: 25.00 EUR
    How much is the tasting menu?: null
- subject: Your phone bill for March
  body: |
    Your bill is higher than usual this month: £67.42, compared with £31.00 in February.

    Monthly plan £24.00
    Handset instalment £7.00
    Roaming in Switzerland £28.80
    Calls outside your allowance £7.62

    We'll take it by Direct Debit on 24 March. Your contract ends on 12 August. Add a travel pass for £10.
  date:
    When will I be debited?: 2027-03-24
    When did I go abroad?: null
  amount:
    How much is this month's bill?: 67.42 GBP
    What was last month's bill?: 31.00 GBP
    How much were the roaming charges?: 28.80 GBP
    What is the fee for leaving early?: null
- subject: Folio for your stay
  body: |
    Thank you for staying with us from March 5 to March 8.

    Room, 3 nights at $189.00    $567.00
    Occupancy tax    $82.22
    Valet parking    $126.00
    Restaurant    $74.35
    Total charges    $849.57
    Deposit received Feb 11    -$189.00
    Charged to Amex at departure    $660.57
  date:
    When did I check out?: 2027-03-08
    When will my loyalty points be credited?: null
  amount:
    What did the stay cost in total?: 849.57 USD
    How much was the room per night?: 189.00 USD
    How much was put on my card when I left?: 660.57 USD
    How much did I pay to park?: 126.00 USD
    How much was the minibar?: null
- subject: the bike
  body: |
    Hi, yes it's still for sale. I paid 900 euros for it new and had it up for €450. I can't go as low as
    €350, but I'd take €400 if you collect on Saturday. The lock is €20 extra if you want it.
  amount:
    What price is the seller offering me?: 400.00 EUR
    What was the asking price?: 450.00 EUR
    How much would delivery be?: null
- subject: Thank you for your gift
  body: |
    Your donation of £40.00 on 8 March is worth £50.00 to us with Gift Aid. It takes your giving this year
    to £160.00, and our appeal to £18,250 of its £25,000 target. The appeal closes on 30 April.
  date:
    When is my next donation due?: null
  amount:
    How much did I donate?: 40.00 GBP
    How much has been raised so far?: 18250.00 GBP
    What is the fundraising goal?: 25000.00 GBP
- subject: Estimate for your dental work
  body: |
    The crown is $1,240 and the filling $210, for a treatment total of $1,450. We expect your insurance to
    cover $870, leaving $580 as your portion. We ask for $290 at the first visit on March 22 at 1:30 PM, and
    the rest at the fitting on April 5 at 10:00 AM.
  date:
    When is the crown being fitted?: 2027-04-05 10:00
    When is my next cleaning?: null
  amount:
    What will I pay out of pocket?: 580.00 USD
    How much will my insurer pay?: 870.00 USD
    How much does the crown cost?: 1240.00 USD
    What does the X-ray cost?: null
- subject: Expenses approved
  body: |
    Of the £412.70 that you claimed for the Glasgow trip, £376.20 has been approved. The £36.50 bar bill
    isn't allowable. It'll be in your pay on 26 March.
  amount:
    How much will I be reimbursed?: 376.20 GBP
    How much was rejected?: 36.50 GBP
    What was the train fare?: null
- subject: Your food is on its way
  body: |
    1 x Lamb biryani $17.50
    2 x Garlic naan $8.00
    Subtotal $25.50
    Delivery fee $2.99
    Service fee $3.06
    Taxes $2.26
    Courier tip $5.00
    Total $38.81

    You saved $4.00 with your membership. Get $15 when a friend signs up.
  amount:
    How much did dinner cost?: 38.81 USD
    How much was the food before fees and tax?: 25.50 USD
    What did I tip?: 5.00 USD
    What did delivery cost?: 2.99 USD
    How much were the drinks?: null
- subject: Mortgage rate change
  body: |
    Your fixed rate of 1.99% ends on 30 April. Your payment will then go from £842.17 to £1,096.54, starting on
    1 May. You have £187,340.22 left to repay. A new fix has a product fee of £999. Overpayments of up to
    £18,700 a year are free.
  date:
    When will the mortgage be paid off?: null
  amount:
    What will I be paying each month?: 1096.54 GBP
    What is my current monthly payment?: 842.17 GBP
    How much do I still owe on the mortgage?: 187340.22 GBP
    What is the house worth?: null
- subject: Deposit return
  body: |
    Following the inspection on 4 March, we propose to keep £120 for cleaning and £45 for a broken blind out of
    your £1,150 deposit. The remaining £985 will be sent to you by 18 March.
  amount:
    How much of my deposit am I getting back?: 985.00 GBP
    How much are they deducting for cleaning?: 120.00 GBP
    What was the monthly rent?: null
- subject: Your tickets
  body: |
    Hamlet, Friday 16 April, 7:30pm. Stalls F12-13.
    2 x Adult at £46.00: £92.00
    Booking fee: £3.50
    Restoration levy: £3.00
    Order total: £98.50
    Pre-order a programme for £5.
  date:
    When does the play end?: null
  amount:
    How much was each ticket?: 46.00 GBP
    How much did I pay altogether?: 98.50 GBP
    How much is parking?: null
- subject: Payment failed
  body: |
    We couldn't collect your payment of €29.00 on 9 March. We'll try again on 12 March. If it is still unpaid on
    23 March your account will be suspended, and reactivation costs €10.00. Your last successful payment was
    €24.00 on 9 February.
  date:
    When will they retry the card?: 2027-03-12
    When will I lose access?: 2027-03-23
    When does my card expire?: null
  amount:
    How much is outstanding?: 29.00 EUR
- subject: Quote for the move
  body: |
    We can move you on 24 April for £780 plus VAT, which is £936. Packing would add £240, and storage is £32 a
    week. A £150 deposit secures the date. Goods are insured up to £40,000. This quote is good until 31 March.
  date:
    When does the quote expire?: 2027-03-31
    When is the survey?: null
  amount:
    What is the price with VAT?: 936.00 GBP
    How much extra is packing?: 240.00 GBP
    How much do I need to pay to book?: 150.00 GBP
    What is the cancellation charge?: null
- subject: Dividend paid
  body: |
    A dividend of $0.62 per share on your 340 shares came to $210.80. After withholding of $31.62, we credited
    $179.18 to your account on March 8. Your holding is worth $15,912.00.
  amount:
    How much did I actually receive?: 179.18 USD
    How much tax was withheld?: 31.62 USD
    What did I pay for the shares?: null
- subject: Upgrade confirmed
  body: |
    You've moved from Basic ($12/month) to Pro ($30/month). Today we charged $11.61, which is $19.35 for the
    rest of this period less a $7.74 credit for unused time. Your next invoice, on March 30, will be for $30.00.
  amount:
    How much was I charged today?: 11.61 USD
    What does my new plan cost?: 30.00 USD
    What is the annual price?: null
