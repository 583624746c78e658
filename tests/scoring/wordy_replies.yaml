# Model-written and model-labelled replies, in the manner of chat and reasoning models.
- type: box
  gold: '[10, 20, 110, 70]'
  right:
    - "The plot spans [0, 0, 800, 600].\n\n[10, 20, 110, 70]"
    - '<|begin_of_box|>[10, 20, 110, 70]<|end_of_box|>'
- type: count
  gold: '2'
  right:
    - 'There are two bars with values smaller than 10.'
    - "The arrows carry \"mates with\" and \"pollinates\".\n\n2"
    - 'Two bars exceed 10.'
    - 'Only two of the 7 bars lie below 40.'
    - 'Two bars have a value of 10.'
    - 'The number of bars whose value is 10 is 2.'
    - '2 bars do not exceed 10.'
    - 'The number of bars that are not above 10 is 2.'
    - 'There are 2 bars with 10 or more.'
    - "Let me count:\n1. Oven (45)\n2. Mixer (41)\n\nSo 2 products are above 40."
    - 'Oven is 45 and Mixer is 41, so there are **2** such products.'
    - "**2**\n\nThey are Oven (45) and Mixer (41)."
    - 'Looking at the chart, I count two lines: one for Peru and one for Chad.'
    - 'The node "Step 4" has 2 outgoing arrows.'
    - '"Pay" has two incoming arrows, one from "Order" and one from "Retry 3".'
    - 'It happened twice, in 2018 and 2020.'
    - 'Sure! There are 2 decision nodes in the flowchart. Let me know if you need more.'
    - 'The chart shows 7 countries. Of these, 2 are above the average of 31.5.'
    - 'I first counted 3. Wait, I miscounted. There are 2.'
    - "| Bar | Value |\n|---|---|\n| A | 12 |\n| B | 7 |\n\nThere are 2 bars."
    - 'The shortest route is A -> B -> C, which takes 2 steps.'
    - 'Peru ranks second, after Chad.'
    - "There are 2 nodes:\n\n- Pay\n- Ship\n\nBoth lead to Close."
  wrong:
    - 'There are ten bars with values smaller than 2.'
    - 'More than 2'
    - '2 or 3'
    - 'There aren''t 2 bars.'
    - '1-2'
- type: count
  gold: '10'
  wrong:
    - 'There are two bars with values smaller than 10.'
    - 'Two bars exceed 10.'
- type: count
  gold: '0'
  right:
    - 'There are no arrows.'
    - '"Start" has no incoming arrows.'
    - 'None of them.'
  wrong:
    - 'There is no data.'
- type: count
  gold: '1'
  right:
    - 'Only one.'
    - 'There is one arrow.'
    - 'Just 1, from Pay.'
  wrong:
    - 'The higher one is Oven.'
- type: count
  gold: '48'
  right:
    - "I get \\boxed{48}. Let me check: \\boxed{48}. Yes \\boxed{48}.\n\n**Final Answer**\n\\boxed{48}"
    - "First \\boxed{12}, and then times four.\n\n**Final Answer**\n\\[\n\\boxed{48}\n\\]"
    - 'The answer is 12. Wait, let me look again. There are 4 groups of 12. The answer is 48.'
    - '\boxed{48}. Wait, let me check: A is 12. B is 36. Good.'
    - 'The final answer is $\boxed{48}$. I hope it is correct.'
  wrong:
    - '\boxed{48} or \boxed{12}'
    - 'The answer is 48. Wait, that''s wrong.'
    - "\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n\\boxed{48}\n"
- type: count
  gold: '4'
  right:
    - 'There are **four** categories: A, B, C, and D.'
    - 'The chart displays 4 distinct countries.'
    - '4 nodes have exactly 2 outgoing arrows.'
    - 'I can see four bars above the 50% line.'
    - "The flowchart contains 4 diamond-shaped nodes.\n\n1. Valid?\n2. Paid?\n3. Late?\n4. Done?"
    - 'Counting the arrows: A→B, B→C, C→D, D→E. That makes 4.'
    - 'A total of 4 years saw a rise.'
    - 'The program prints 4.'
    - 'With x = 2: the loop runs twice, y becomes 4, and it prints 4.'
    - 'Out of 9 bars, 4 are below average.'
    - 'Sales fell 4 times between 2010 and 2020.'
    - 'It takes 4 steps to get from Step 1 to Step 9.'
    - 'Peru is in 4th place.'
    - 'The rank of Peru is 4.'
    - 'Four (4)'
    - 'The average is 31.5. 4 bars are above it.'
    - 'The values above 30 are 45, 41, 38 and 33. So there are 4.'
    - 'The values above 30 are 45, 41, 38 and 33, which makes 4 in total.'
  wrong:
    - 'There are 5 bars above 4.'
    - 'At least four.'
    - 'Between 3 and 4.'
- type: count
  gold: '5'
  right:
    - 'There are a total of 5 arrows in the flowchart.'
    - 'I counted five.'
    - 'The number of countries above 20% is five.'
    - 'Five countries have a share greater than 20%.'
    - '5 of the 12 months show a rise.'
    - 'The chart has 5 bars.'
    - 'In total, 5 nodes can be reached from Step 3.'
    - 'The loop body is executed 5 times (for i = 0 to 4).'
    - 'Nodes: A, B, C, D, E. Count: 5'
    - "1. A\n2. B\n3. C\n4. D\n5. E\n\nTotal: 5"
    - 'The count is 5, since 7 of the 12 are lower.'
    - 'The legend lists 5 series.'
  wrong:
    - 'There are 6 arrows, 5 of which are labelled.'
    - '5 is too many; there are 3.'
    - 'Up to 5.'
- type: diagram
  gold: "flowchart LR\n a[Pay] --> b[Ship]"
  right:
    - "The answer is ```mermaid\nflowchart LR\n a[Pay] --> b[Ship]\n```"
    - "```\nmermaid\nflowchart LR\n a[Pay] --> b[Ship]\n```"
    - "```mermaid flowchart LR\n a[Pay] --> b[Ship]```"
    - "Here it is ```mermaid\nflowchart LR\n a[Pay] --> b[Ship]\n``` and it has two nodes."
    - "I see two nodes. One arrow joins them.\n\nflowchart LR\n a[Pay] --> b[Ship]"
- type: quantity
  gold: '42.5'
  right:
    - 'Certainly. The value is 42.5.'
    - "42.5\n\nHope that helps!"
    - 'Adding 12 and 30.5 gives <|begin_of_box|>42.5<|end_of_box|>.'
    - 'The answer is 61. Wait, actually it is 42.5.'
    - '61. Sorry, I misread the axis. It is 42.5.'
    - 'It is 42.5. Actually, the axis starts at 10.'
    - '42.5 ± 0.5'
    - '≈ 42.5'
    - 'The exact value is not shown, but it is about 42.5.'
    - 'The exact value cannot be determined. It looks like roughly 42.5.'
    - 'The bar lies between 40 and 45, so the value is about 42.5.'
    - 'The chart shows 5 bars. The value for Peru is 42.5.'
    - 'The value for Peru is 42.5, while Chad has 61.'
    - 'The value for Peru is 42.5, compared with 61 for Chad.'
    - 'Peru reached 42.5% in 2019, up from 30% in 2018.'
    - 'Sales increased by 42.5, from 10 to 52.5.'
    - 'Peru is 100. Chad is 57.5. The difference is 42.5.'
    - 'In 2019 it was 100. By 2020 it had fallen to 57.5. That gives a gap of 42.5.'
    - 'The difference is 42.5. Peru has 100 and Chad has 57.5.'
    - 'The difference between the two bars is 42.5.'
    - 'The two bars add up to 42.5.'
    - 'The difference between Peru (100) and Chad (57.5) is 42.5.'
    - 'The sum is 12 + 30.5, which is 42.5.'
    - "Total = 85\nMean = 85 / 2 = 42.5"
    - "To find the mean:\n\n1. Add them: 40 + 45 = 85\n2. Divide by 2: 85 / 2 = 42.5"
    - "### Step 1: Read the bars\n- Peru: 40\n- Chad: 45\n\n### Step 2: Average\n\\[\n\\frac{40 + 45}{2} = 42.5\n\\]\n\nThe average is **42.5 tonnes**."
    - '\[ \text{Mean} = \frac{85}{2} = 42.5 \]'
    - "The values are:\n40\n45\n\nTheir mean is 42.5."
    - "The average is:\n\n42.5\n\nThat is 3 more than in 2018."
    - 'The total of all 4 bars is 170, so the mean is 170 / 4 = 42.5.'
    - "**Answer:** 42.5 million\n\n**Explanation:** The bar ends between 40 and 45."
    - 'The answer is approximately 42.5, because the bar ends halfway between 40 and 45.'
    - 'According to the chart, Q3 2021 had a revenue of $42.5 million.'
    - '42.5% (0.425)'
    - 'The 2019 figure for Week 12 stands at 42.5.'
    - 'The share of people aged 18-24 is 42.5%.'
    - 'Based on the graph, it''s roughly 42.5 kg, a little above the 40 kg line.'
    - '{"reasoning": "Peru has 61.", "answer": "42.5"}'
  wrong:
    - 'The answer is 42.5. Wait, actually it is 61.'
    - "42.5\n\nCorrection: 61"
    - 'It is 42.5, or maybe it is 61.'
    - 'I don''t think it is 42.5.'
    - 'It does not reach 42.5.'
    - 'Somewhere above 42.5.'
    - 'The value for Peru is 61, while Chad has 42.5.'
    - 'Peru is 42.5 and Chad is 61.'
    - 'Peru is 42.5. Chad is 20. The total is 62.5.'
    - '42.5 kg or 61 kg'
    - 'From 30 to 42.5'
- type: quantity
  gold: '2000'
  right:
    - '2000'
    - 'In 2019 the value was 2000.'
    - '2019 had 2,000 visits.'
  wrong:
    - 'The chart has no data for 2000.'
    - 'It peaked in 2000.'
    - 'In 2000.'
    - 'There is nothing for 2000.'
- type: quantity
  gold: '30'
  wrong:
    - '\boxed{\pm 30}'
    - '±30'
    - '\boxed{\leq 30}'
    - '< 30'
    - 'at most 30'
- type: quantity
  gold: '32000'
  right:
    - '3.2 × 10^4'
    - '3.2x10^4'
    - '3.2 × 10⁴'
    - '$3.2 \times 10^{4}$'
    - '32 thousand'
    - '\boxed{32{,}000}'
  wrong:
    - '3.2'
    - '3.2 × 10^5'
- type: quantity
  gold: '3.2'
  wrong:
    - '3.2 × 10^4'
- type: quantity
  gold: '18.4'
  right:
    - 'Based on the bar chart, the unemployment rate in Spain in 2016 was **18.4%**.'
    - 'The chart indicates that 18.4% of respondents chose option B.'
    - 'In 2016, Spain''s rate stood at 18.4 percent, the second highest after Greece (23.5%).'
    - 'Approximately 18.4 million tonnes were shipped in Q2.'
    - "To determine the difference, I'll read both values.\n\n- Spain: 25.0\n- France: 6.6\n\n25.0 − 6.6 = **18.4**\n\nThe gap is 18.4 percentage points."
    - "Spain: 25.0\nFrance: 6.6\nDifference: 18.4"
    - "**Spain**: 25.0\n**France**: 6.6\n\n**Difference**: 25.0 - 6.6 = 18.4"
    - 'The highest value is 25 (Spain) and the lowest is 6.6 (France), a difference of 18.4.'
    - 'The highest value is 25 and the lowest is 6.6. Subtracting gives 18.4.'
    - 'Spain is at 25 while France is at 6.6, so Spain is 18.4 points higher.'
    - 'It''s 18.4.'
    - 'I estimate 18.4.'
    - 'My answer: 18.4'
    - 'A: 18.4'
    - 'Value = 18.4'
    - 'Result: 18.4%'
    - 'ANSWER: 18.4'
    - 'The value appears to be around 18.4, slightly below the 20 mark.'
    - 'The bar for 2016 is just under 20, at about 18.4.'
    - 'Reading from the y-axis (0 to 30), the point sits at approximately 18.4.'
    - "18.4\n\nNote: this is an estimate; the true value may be 18 or 19."
    - '18.4 (estimated from the axis)'
    - 'The average is 18.4. I added 5 values to get 92 and divided by 5.'
    - 'I added the 5 values to get 92. Dividing by 5, the average is 18.4.'
    - 'Okay, so I need to find the value for Spain. The axis goes from 0 to 30. The bar ends a bit before 20. I''d say 18.4.'
    - 'Der Wert beträgt 18,4 %.'
    - '答案是18.4。'
    - 'The answer is: 18.4'
    - "The answer is **18.4**.\n\nExplanation: Spain is 25."
    - '$18.4$'
    - '18.4 °C'
    - 'The temperature in Oslo was 18.4°C on 4 March.'
    - 'The value on 4 Mar is 18.4.'
    - 'For the 25–34 age group, the share is 18.4%.'
    - 'The value of the third bar from the left is 18.4.'
    - "Spain had 18.4, and France had 6.6 in that year.\n\n18.4"
    - 'The share of Spain is 92/500 × 100 ≈ 18.4%.'
    - 'The ratio is 18.4:1.'
    - 'The revenue was €18.4bn in 2020.'
    - 'Sales in Spain: 18.4'
    - 'The mean, 18.4, is close to the median.'
    - 'The first bar is 12. The value is 18.4.'
    - 'The value is 18.4. The next bar is 12.'
    - 'Therefore the answer is 18.4, not 20.'
  wrong:
    - 'The value is 12, not 18.4.'
    - 'It is either 18.4 or 20.'
    - 'I thought it was 18.4, but it is 25.'
    - 'It is lower than 18.4.'
    - '18.4 is wrong. The value is 25.'
    - 'At first glance it is 18.4. However, the correct value is 25.'
    - 'The answer is 18.4. No, it is 25.'
    - 'The answer is not 18.4.'
- type: quantity
  gold: '1250'
  right:
    - 'The revenue for Q3 is approximately $1,250 million, according to the chart.'
    - 'From the chart, we can see that Berlin has 1,250 visitors.'
    - 'Berlin recorded 1,250 visitors in 2021.'
    - '**1,250 visitors**'
    - "1,250 visitors.\n\nThis was read from the label above the bar."
    - 'The sum of the values for Berlin (700) and Paris (550) is 1250.'
    - "700 + 550 = 1,250\n\nSo the combined value is 1,250."
    - 'Berlin and Paris together account for 1,250 visitors.'
    - "Step 1: Berlin = 700\nStep 2: Paris = 550\nStep 3: 700 + 550 = 1250"
    - "Sure, here's the answer:\n\n1250"
    - 'Here is the value you asked for: 1250'
    - 'The bar reaches halfway between 1,000 and 1,500, i.e. about 1,250.'
    - 'It looks to be about 1.25k.'
    - 'Good question! The total comes to 1,250. Anything else?'
    - "<think>700 or 1250?</think>\n\nThe value is 1250."
    - 'Hmm, let me see... it is 1250.'
    - 'Berlin''s value is 1250, making it the highest of the 6 cities.'
    - "1250\n\n**Reasoning:** Berlin is 700 and Paris is 550, so together they make 1250."
    - "**Reasoning:** Berlin is 700 and Paris is 550.\n**Answer:** 1250"
    - "Reasoning: the axis has steps of 250.\nFinal Answer: 1250"
    - "The answer is 1250.\n\nI am happy to explain in 3 steps."
    - 'The number you are looking for is 1250 units per day.'
    - 'Thinking about it, 1250 seems right.'
    - 'Its value equals 1250 (the 3rd bar).'
    - '1250 is the answer.'
    - 'I''m going with 1250.'
  wrong:
    - 'The answer is 1250. Hmm, on second thought, 900.'
    - 'It''s not 1250; it''s 900.'
    - 'Values range from 900 to 1250.'
    - '1250? No, 900.'
    - 'Less than 1,250.'
    - 'The answer could be 1250 or 900.'
    - 'Berlin has 900 visitors, which is below the 1250 of Paris.'
    - '1250 isn''t shown.'
- type: set
  gold: '["Oven", "Mixer"]'
  right:
    - "Above 40: Oven and Mixer. Toaster is 12.\n\n[\"Oven\", \"Mixer\"]"
    - "[\"Oven\", \"Mixer\"]\n\nThe others, [\"Toaster\", \"Kettle\"], are lower."
    - "Oven, Mixer\n\nBoth are above 40. Hope that helps!"
    - "Toaster is 12, so it is left out.\n\nOven, Mixer"
    - 'Oven and Mixer are above 40.'
    - 'The products above 40 are Oven and Mixer, while Toaster is lower.'
    - 'The products are Oven and Mixer. Toaster is too low.'
    - "- Oven: 45\n- Mixer: 41\n- Toaster: 12\n\nSo the products above 40 are Oven and Mixer."
    - "These are above 40:\n- Oven (45)\n- Mixer (41)"
    - "Oven\nMixer"
    - 'The answer is ["Oven"]. Wait, I misread. The answer is ["Oven", "Mixer"].'
  wrong:
    - 'Oven or Mixer'
    - 'Toaster'
- type: set
  gold: '["Jan", "Feb"]'
  right:
    - '["January", "February"]'
    - 'January and February'
  wrong:
    - 'June'
- type: set
  gold: '["A1", "Pay bill"]'
  right:
    - "```json\n[\"A1\", \"Pay bill\"]\n```\nThese two follow Start."
    - 'The nodes are "A1" and "Pay bill".'
    - "Start points to:\n1. **A1** - via yes\n2. **Pay bill** - via no"
    - 'Answer: A1, Pay bill'
    - '**A1** and **Pay bill**'
    - 'Sure! A1 and Pay bill.'
    - 'A1, Pay bill. Both follow Start.'
    - 'The chart shows a process. The nodes are A1 and Pay bill.'
    - '\boxed{["A1", "Pay bill"]}'
    - "I count two.\n\n[\"A1\", \"Pay bill\"]\n\nHope that helps!"
- type: text
  gold: 'Oven'
  right:
    - 'Oven is the largest, and the next is Mixer.'
    - 'The highest is **Oven**, followed by Mixer.'
    - 'The product with the highest sales is Oven.'
    - 'The **highest** bar is Oven.'
    - 'Oven has the highest value at 45 units.'
    - 'The Oven bar is the tallest.'
    - 'Oven is higher than Mixer.'
    - 'The value for Oven is higher.'
    - 'The highest is Oven with 45 units.'
    - 'Looking at the chart, which shows sales, the highest is clearly Oven.'
    - 'The chart shows sales by product. The highest is Oven. It is the tallest bar.'
    - 'Sales vary by product. The largest share belongs to Oven.'
    - 'Oven is 45. Mixer is 30. The highest is Oven.'
    - "Oven: 45\nMixer: 30\n\nOven"
    - "**Analysis**\n\n- Oven: 45\n- Mixer: 30\n\n**Conclusion**\n\nOven has the most sales."
    - 'Mixer is 30 and Oven is 45, so Oven is the larger.'
    - 'While Mixer is close, Oven is the largest.'
    - 'The highest is Oven, not Mixer.'
    - "The tallest bar is:\n\n**Oven**\n\nMixer comes second."
    - 'Oven. It has 45 units, and Mixer is second.'
    - 'Oven, the tallest bar.'
    - 'Oven - it has 45 units.'
    - "Oven\n\nHope that helps!"
    - 'Sure! The answer is Oven. Let me know if you have other questions.'
    - 'It is Mixer. Wait, actually it is Oven.'
    - 'Oven. Actually, it is much taller.'
    - 'Highest: Oven'
    - 'The blue bar represents Oven.'
    - "Which product sells most?\n\nOven"
    - "The highest is Oven.\n\nLooking at the chart, we can see th"
    - 'The answer is ''Oven''.'
    - '$\text{Oven}$'
  wrong:
    - 'Mixer is the largest, and the next is Oven.'
    - 'The highest is Mixer, followed by **Oven**.'
    - 'Mixer is higher than Oven.'
    - 'The highest is Mixer, not Oven.'
    - 'It is Oven or Mixer.'
    - 'It is **Oven** or **Mixer**.'
    - 'It is "Oven" and "Mixer".'
    - 'Oven is not the largest.'
    - 'I don''t think it is Oven.'
    - 'It is Oven. Wait, actually it is Mixer.'
    - 'Oven and Mixer are the largest.'
    - 'Toaster Oven is the largest.'
- type: text
  gold: 'Send the invoice to the customer'
  right:
    - 'The arrow from "Pay" that reads "yes" ends at "Send the invoice to the customer".'
    - 'Send the invoice to the customer. One arrow leaves the decision.'
    - "Send the invoice to the customer\n\nThe arrow from Pay ends there."
    - 'After payment, the next step is Send the invoice to the customer.'
    - '"Send the invoice to the customer" comes after "Pay".'
    - 'The node after "Pay" is the step "Send the invoice to the customer" on the right.'
    - 'Start at "Order". It leads to "Pay". Then it leads to "Send the invoice to the customer".'
  wrong:
    - '"Pay" comes after "Send the invoice to the customer".'
    - 'Send the invoice'
- type: text
  gold: 'Is the stock low?'
  right:
    - "One arrow leaves Start.\n\nIs the stock low?"
    - 'It leads to "Is the stock low?"'
    - 'Is the stock low'
  wrong:
    - 'low'
    - 'The stock is low.'
- type: text
  gold: 'Wait, then retry'
  right:
    - "One arrow leaves Start.\n\nWait, then retry"
  wrong:
    - 'retry'
- type: text
  gold: 'OK'
  right:
    - 'OK.'
    - "The arrow from \"A\" to \"B\" reads \"OK\".\n\nOK"
  wrong:
    - 'OK. It reads Done.'
- type: text
  gold: 'Check answer'
  right:
    - "It leads to \"Check answer\".\n\nCheck answer"
- type: text
  gold: 'St. Paul'
  right:
    - 'The largest is St. Paul. It has 45.'
    - 'St. Paul is the largest.'
  wrong:
    - 'Paul'
- type: text
  gold: 'Group A'
  right:
    - 'The largest is Group A. It has 45.'
  wrong:
    - 'The largest is Group B.'
- type: text
  gold: 'The Hague'
  right:
    - 'The Hague is the largest.'
    - 'The largest is The Hague.'
- type: text
  gold: 'R&D'
  right:
    - '\boxed{\text{R\&D}}'
    - 'R&D has the largest share.'
  wrong:
    - 'R'
- type: text
  gold: 'blue'
  right:
    - 'Oven is drawn in blue.'
    - 'The colour is blue.'
    - 'It has a blue fill.'
  wrong:
    - 'It is not blue.'
- type: text
  gold: 'positive'
  right:
    - 'There is a positive correlation.'
    - 'Positive.'
  wrong:
    - 'The correlation is negative.'
- type: text
  gold: 'decrease'
  right:
    - 'Sales fell from 40 to 30.'
    - 'There was a decrease in sales.'
  wrong:
    - 'Sales rose.'
- type: text
  gold: 'I have used it once'
  right:
    - "The highest is 45, and the next is Never.\n\nI have used it once"
- type: text
  gold: 'Press the button to start the conversion.'
  right:
    - "\"Press the button to start the conversion.\" points to \"A\" and \"B\".\n\nPress the button to start the conversion."
- type: text
  gold: '#Oscars'
  right:
    - 'The answer is #Oscars'
  wrong:
    - 'Oscars'
- type: text
  gold: 'Jan'
  right:
    - 'January'
    - 'Jan.'
    - 'Sales peaked in January.'
    - 'The month of January'
  wrong:
    - 'June'
    - 'Janet'
- type: text
  gold: 'September'
  right:
    - 'Sep'
    - 'Sept.'
  wrong:
    - 'Sep 2020'
- type: text
  gold: 'Mar 2021'
  right:
    - 'March 2021'
    - 'March, 2021'
    - 'It was in March of 2021.'
  wrong:
    - 'March'
    - 'March 2020'
- type: text
  gold: '4 Mar'
  right:
    - '4 March'
    - 'March 4'
    - 'March 4th'
    - 'the 4th of March'
  wrong:
    - 'March 14'
    - 'March'
- type: text
  gold: 'Q3'
  right:
    - 'Quarter 3'
    - 'third quarter'
    - 'The third quarter.'
    - '3rd quarter'
  wrong:
    - 'Q4'
    - '3'
    - 'Q3 2020'
- type: text
  gold: 'Q1 2022'
  right:
    - 'the first quarter of 2022'
    - 'Quarter 1, 2022'
    - '2022 Q1'
    - '2022-Q1'
    - 'It peaked in the first quarter of 2022.'
  wrong:
    - 'the first quarter of 2021'
    - 'Q1'
- type: text
  gold: 'W12'
  right:
    - 'Week 12'
    - 'week twelve'
    - 'The highest is week 12.'
  wrong:
    - 'Week 21'
    - '12'
- type: text
  gold: 'Week 7'
  right:
    - 'W7'
    - 'W07'
  wrong:
    - 'W17'
- type: text
  gold: 'unanswerable'
  right:
    - 'The chart has no data for 2000.'
    - "The chart does not show Peru. The earliest entry is Chad.\n\nunanswerable"
    - 'This cannot be determined from the chart. The last year is 2020.'
    - 'No node is labelled "Pay".'
    - 'I cannot answer this from the chart.'
    - 'Unanswerable - the chart has no 2031.'
    - "N/A\n\nunanswerable"
    - 'The chart only covers 2010-2020, so this is unanswerable.'
    - 'There is no node named "Foo" in the flowchart, so the answer is "unanswerable".'
    - '**unanswerable**'
    - '["unanswerable"]'
  wrong:
    - 'The exact value is not shown, but it is about 42.'
    - "42\n\nunanswerable"
- type: text
  gold: 'South Korea'
  right:
    - 'The country with the highest value is South Korea.'
    - 'South Korea has the highest value, at 45%.'
    - 'South Korea ranks first with 45%.'
    - 'According to the chart, **South Korea** leads with 45%.'
    - 'It''s South Korea.'
    - 'South Korea (45%) is the highest.'
    - 'That would be South Korea.'
    - 'The second highest is South Korea, after Japan.'
    - 'The second-highest country is South Korea at 45%, behind Japan.'
    - "Japan has the highest value, and South Korea has the second highest.\n\nSouth Korea"
    - 'Between Japan and South Korea, South Korea has the higher value.'
    - 'The red line corresponds to South Korea.'
    - 'The value of 45 belongs to South Korea.'
    - 'South Korea has a value of 45.'
    - 'The highest share was recorded by South Korea.'
    - 'The country closest to Japan is South Korea, whose value is 44.'
    - "Looking at the values:\n\n* Japan: 30\n* South Korea: 45\n\n**South Korea** is the highest."
    - 'The highest value is 45, which belongs to South Korea.'
    - 'The highest value is 45. It belongs to South Korea.'
    - 'south korea'
    - 'The answer is south korea.'
    - 'the highest is south korea'
    - 'A: South Korea'
    - 'South Korea sold the most cars.'
    - 'South Korea accounts for the largest share.'
    - 'In 2019, South Korea''s value was the highest.'
    - 'The highest is South Korea in 2019.'
    - 'Option: **South Korea**'
  wrong:
    - 'North Korea'
    - 'Korea'
    - 'Japan is the highest, ahead of South Korea.'
    - 'South Korea, Japan'
    - 'Japan, not South Korea.'
    - 'I thought it was South Korea, but it is Japan.'
- type: text
  gold: 'Approve order'
  right:
    - 'If the answer is "yes", the flow goes to "Approve order".'
    - 'The arrow labelled "yes" leads to the "Approve order" node.'
    - 'Following the "No" branch, you arrive at **Approve order**.'
    - 'After 3 steps, we end at Approve order.'
    - 'The text in the box is: Approve order'
    - 'The box says "Approve order".'
    - 'The node with the most outgoing arrows is "Approve order" (3 arrows).'
    - '`Approve order` has the most incoming arrows.'
    - "Check stock -> yes -> Approve order\n\nAnswer: Approve order"
    - 'The next step is to "Approve order".'
    - 'The box contains the text "Approve order".'
- type: text
  gold: 'yes'
  right:
    - 'The arrow is labelled "yes".'
    - 'Yes'
    - 'The label on that arrow is yes.'
  wrong:
    - 'no'
- type: text
  gold: 'increase'
  right:
    - 'It increased.'
    - 'Increase.'
    - 'There is an overall increase from 30 to 45.'
    - 'Sales went from 30 to 45, so it is an increase.'
    - 'An increase'
- type: text
  gold: 'Natural gas'
  right:
    - 'The largest source is natural gas.'
    - 'Natural gas makes up the largest share at 38%.'
    - 'Natural gas is the dominant source.'
    - 'The biggest slice is Natural gas (38%), followed by Coal (27%) and Nuclear (19%).'
    - 'Among the 5 sources, Natural gas has the greatest value.'
    - 'The green segment stands for Natural gas.'
    - 'Coal is 27 and Natural gas is 38, therefore Natural gas.'
    - 'The answer would be Natural gas.'
    - 'It appears to be Natural gas.'
    - 'I believe it''s Natural gas.'
    - 'Natural gas, at 38%.'
    - 'Natural gas; Coal is second.'
    - 'The chart shows that Natural gas is the highest.'
    - 'We can see that **Natural gas** has the highest share.'
    - 'Based on the data provided, the category with the largest share is "Natural gas".'
    - "Natural gas\n\nIt has 38%, more than Coal."
    - "### Answer\nNatural gas"
    - 'Comparing the two, Natural gas is greater.'
    - 'The source that grew the most is Natural gas, from 20 to 38.'
    - 'Natural gas ranks highest.'
    - 'Answer - Natural gas'
  wrong:
    - 'Coal is the largest; Natural gas is second.'
    - "Natural gas is the second largest, and Coal is the largest.\n\nCoal"
    - 'Natural gas and Coal'
    - 'Everything except Natural gas'
    - 'Natural gas is wrong. The highest is Coal.'
- type: text
  gold: 'hexagon'
  right:
    - 'The node "Pay" is a hexagon.'
    - 'It has the shape of a hexagon.'
    - 'Hexagon'
    - '"Pay" is drawn as a hexagon, not a diamond.'
- type: text
  gold: 'green'
  right:
    - '"Pay" is filled with green.'
    - 'The colour used for Peru is green.'
    - 'Peru is represented by the colour green.'
    - 'The line for Peru is green in colour.'
- type: year
  gold: '2019'
  right:
    - 'The year 2019.'
    - 'The highest value is 45. It was reached in 2019.'
    - '2019 had the highest sales, followed by 2020.'
    - 'The chart covers 2010 to 2020. Sales peaked in 2019.'
    - 'Sales first passed 40 in 2019, up from 35 in 2018.'
    - 'In 2018 it was 30. In 2019 it was 45. So the peak is 2019.'
    - '2019 is higher than 2018.'
    - "- 2018: 30\n- 2019: 45\n\nThe year with the highest value is 2019."
    - '2019 (45 units)'
  wrong:
    - 'Before 2019'
    - 'After 2019.'
    - 'Since 2019'
    - '2020 had the highest sales, followed by 2019.'
    - '2018 and 2019'
- type: year
  gold: '2015'
  right:
    - 'The peak occurred in 2015, when sales hit 2,010 units.'
    - 'It was 2015 that saw the largest rise.'
    - 'The largest fall was between 2014 and 2015, so the answer is 2015.'
    - 'Comparing 2012 and 2015, 2015 is higher.'
    - 'Sales were highest in the year 2015.'
    - 'The year with the lowest value is 2015 (12.3%).'
    - '**2015** - with 45 units'
    - 'North first overtook South in 2015.'
    - 'By 2015.'
  wrong:
    - '2014 is higher than 2015.'
    - 'Not in 2015.'
- type: year
  gold: '1998'
  right:
    - 'The lowest point is in 1998, at around 12.'
    - '1998 saw the sharpest drop (from 2,050 to 1,700).'
    - 'The year in question is 1998.'
    - 'Exports overtook imports for the first time in 1998.'
    - 'The gap is widest in 1998, followed by 2001.'
    - 'Answer - 1998'
  wrong:
    - 'Until 1998'
    - '1998 to 2001'
- type: yes_no
  gold: 'No'
  right:
    - "Arrows lead from \"A\" to \"B\" and \"C\".\n\nNo"
    - 'No. Peru is 12 and Chad is 30, so it is true that Chad leads.'
    - "Is there an arrow from A to B? Yes. From B to C? Yes. From C to D? No.\n\nThe answer is no."
    - 'Peru is 12 and Chad is 30. Therefore, no.'
    - 'Peru is 12 and Chad is 30, so no, it is not higher.'
    - 'Let me look. No, the arrow runs the other way. It starts at B.'
    - 'The statement is false.'
    - 'I would say no.'
    - 'Yes. Wait, I misread the legend. No.'
    - 'No - the bar is lower.'
    - '**No**, Peru (12) is lower than Chad (30).'
    - "No\n\nYes would need a second arrow."
    - 'No, it does not.'
    - 'Nope.'
    - 'No. Although Peru rose, it never passed Chad.'
    - 'The answer to your question is no.'
    - 'Chad (30) is greater than Peru (12), so the answer is **No**.'
    - 'No, there isn''t. Yes-branches lead elsewhere.'
    - 'That is incorrect.'
    - 'After tracing every path, I found none. No.'
    - 'No (12 < 30)'
    - 'No: Peru is lower.'
    - 'Short answer: no'
    - 'Unfortunately, no.'
  wrong:
    - 'There is no doubt: yes.'
    - 'I cannot say no.'
    - 'No arrow is dashed, so yes.'
    - 'No. Or maybe yes.'
    - 'No doubt about it, yes.'
    - 'There is no way to know.'
    - 'Not no.'
- type: yes_no
  gold: 'Yes'
  right:
    - 'Yes, no other bar is taller.'
    - 'Certainly! Yes.'
    - "No other bar is taller.\n\nYes"
    - 'Yes — Peru (45) exceeds Chad (30).'
    - 'Yes it does.'
    - 'Yes, it is.'
    - '**Yes.** There is no other path.'
    - "Peru is 45 and Chad is 30.\n\n**Answer: Yes**"
    - 'Since 45 > 30, the answer is yes.'
    - 'Peru is higher, so yes.'
    - 'Based on the chart, yes, Peru is higher.'
    - 'That''s correct.'
    - 'True. Peru is higher.'
    - 'YES'
    - 'Peru (45) is higher than Chad (30). Yes.'
    - 'The path A → B → C exists, hence yes.'
    - 'Yes Peru is higher.'
  wrong:
    - 'I cannot say yes.'
    - 'I''m not sure it is true.'
    - 'The arrow reads "Yes".'
    - 'It is hard to tell.'
    - 'No, yes is wrong.'
    - 'Maybe yes, maybe no.'
    - 'Yes and no.'
    - 'Yes? I do not know.'
    - 'The answer is not yes.'
- type: yes_no
  gold: 'Nein'
  right:
    - 'Nein, der Balken ist niedriger.'
    - "Peru hat 12.\n\nNein"
  wrong:
    - 'Ja'
    - 'Ja oder Nein'
- type: text
  gold: 'Mar 2020'
  right:
    - 'It was highest in Mar 2020.'
    - 'Sales were at their lowest in March 2020.'
    - 'The rate reached its peak of 4.5% in Mar 2020.'
    - 'It rose the most in **Mar 2020**.'
    - 'It was higher in Mar 2020 than in Apr 2020.'
    - 'It was highest in Mar 2020, at 45.'
  wrong:
    - 'It was not highest in Mar 2020.'
    - 'It was highest in Mar 2020 or Apr 2020.'
    - 'It was higher in Apr 2020 than in Mar 2020.'
    - 'Apr 2020 was higher than Mar 2020.'
- type: text
  gold: 'Peru'
  right:
    - 'It is lowest in Peru.'
    - 'The share is largest for Peru.'
    - 'Peru was highest in Mar 2020.'
  wrong:
    - 'It is lower in Chad than in Peru.'
